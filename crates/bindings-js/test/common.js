import { readFileSync } from "node:fs";

async function load(name) {
  const parts = ["", "/messages"].map((part) => import(`checkers-jackaroo/${name}${part}`));
  return Object.assign({}, ...(await Promise.all(parts)));
}

export const [checkers, draughts, jackaroo] = await Promise.all(
  ["checkers", "draughts", "jackaroo"].map(load),
);

export const GAMES = Object.entries({ checkers, draughts, jackaroo });

export function dealIfDue(game) {
  if (game.turn() === "chance") game.deal();
  return game;
}

/** A game after some random moves, with a player to move. */
export function underWay({ Game }, plies = 12, rules = undefined) {
  const game = new Game({ rules, ...(Game === jackaroo.Game && { seed: 1 }) });
  game.playout({ seed: 7, maxPlies: plies });
  return dealIfDue(game);
}

export function thrown(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error(`nothing was thrown by ${call}`);
}

export function sampleFile(game, name) {
  return readFileSync(new URL(`../../${game}-rules/tests/samples/${name}`, import.meta.url));
}

/** The JSON of a sample that the Rust tests hold Rust to. */
export function sample(game, name, file = game === "draughts" ? "serde-2.tsv" : "serde.tsv") {
  const rows = String(sampleFile(game, file)).split("\n");
  return rows.map((row) => row.split("\t")).find(([first]) => first === name)[1];
}
