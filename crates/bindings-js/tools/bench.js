// Random games of checkers beside rapid-draughts, by processor time, with the runs interleaved.

import { Game } from "checkers-jackaroo/checkers";
import { DraughtsStatus } from "rapid-draughts";
import { EnglishDraughts } from "rapid-draughts/english";

const [ROUNDS, GAMES] = [9, 2000];

/** @type {<T>(moves: T[]) => T} */
const pick = (moves) => moves[Math.floor(Math.random() * moves.length)];

/** @type {Record<string, () => number>} Each plays one game, and gives its number of moves. */
const PLAYERS = {
  "rapid-draughts"() {
    // By default all its games share one history, which grows until memory runs out.
    const game = EnglishDraughts.setup({}, { moves: [], boards: [] });
    let plies = 0;
    for (; game.status === DraughtsStatus.PLAYING; plies++) game.move(pick(game.moves));
    return plies;
  },
  "rapid-draughts, its bare engine"() {
    const { engine } = EnglishDraughts.setup();
    let plies = 0;
    for (; engine.status === DraughtsStatus.PLAYING; plies++) engine.move(pick(engine.moves));
    return plies;
  },
  "move by move": () => played(moveByMove, true),
  "move by move, not disposed of": () => played(moveByMove, false),
  playout: () => played((game) => game.playout(), true),
  "playout, not disposed of": () => played((game) => game.playout(), false),
};

/** @param {Game} game */
function moveByMove(game) {
  while (!game.isOver()) game.play(pick(game.legalMoves()));
}

/** @type {(play: (game: Game) => void, disposes: boolean) => number} */
function played(play, disposes) {
  const game = new Game();
  play(game);
  const plies = game.ply();
  if (disposes) game[Symbol.dispose]();
  return plies;
}

/** @param {() => number} play */
function nanosecondsPerMove(play) {
  const start = process.cpuUsage();
  let plies = 0;
  for (let game = 0; game < GAMES; game++) plies += play();
  const { user, system } = process.cpuUsage(start);
  return ((user + system) * 1000) / plies;
}

/** @type {number[][]} */
const rounds = [];
while (rounds.length < ROUNDS) {
  rounds.push(Object.values(PLAYERS).map(nanosecondsPerMove));
  // The games that the garbage collector has found are freed between tasks.
  await new Promise((resolve) => setTimeout(resolve));
}
const median = (/** @type {number[]} */ values) => values.sort((a, b) => a - b)[ROUNDS >> 1];
Object.keys(PLAYERS).forEach((name, index) => {
  const time = median(rounds.map((round) => round[index])).toFixed(0);
  const ratio = median(rounds.map((round) => round[0] / round[index])).toFixed(1);
  console.log(
    `${name.padEnd(32)} ${time.padStart(6)} ns a move ${ratio.padStart(6)} times as fast`,
  );
});

for (const count of [500, 100_000]) {
  const games = Array.from({ length: count }, () => new Game());
  let next = 0;
  const moveAndUndo = () => {
    for (let plies = 0; plies < 50; plies++) {
      const game = games[next++ % count];
      game.play(pick(game.legalMoves()));
      game.undo();
    }
    return 50;
  };
  const time = median(Array.from({ length: ROUNDS }, () => nanosecondsPerMove(moveAndUndo)));
  console.log(`a move and its undo, in turn among ${count} games: ${time.toFixed(0)} ns`);
}
