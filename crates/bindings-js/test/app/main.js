import { Game } from "checkers-jackaroo/jackaroo";
import { Messages } from "checkers-jackaroo/jackaroo/messages";

const game = new Game({ seed: 7 });
game.deal();
const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => {
  game.play(data);
  const output = document.body.appendChild(document.createElement("output"));
  output.textContent = new Messages("ar").commentary(game).join();
};
worker.postMessage(game.view(0).toJSON());
