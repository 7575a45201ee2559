// Which Rust types each game's TypeScript has.

import { declareTypes } from "./rust-types.js";

/**
 * Any plain value fits it, but a value of another kind does not: a card is no move.
 * @type {(type: string, name: string) => string}
 */
const kind = (type, name) => `${type} & { readonly __kind?: "${name}" }`;

/** @param {string} game */
const texts = (game) => ({
  Move: kind("string", `${game} move`),
  Rules: kind("string", `${game} rules`),
  Player: game === "jackaroo" ? "0 | 1 | 2 | 3" : "0 | 1",
  Team: "Player",
});

const BY_HAND = {
  checkers: { ...texts("checkers"), Square: kind("number", "square") },
  draughts: { ...texts("draughts"), Square: kind("string", "square") },
  jackaroo: {
    ...texts("jackaroo"),
    Card: '`${"A" | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | "T" | "J" | "Q" | "K"}${"S" | "H" | "D" | "C"}`',
    Cell: "`${number}` | `s${1 | 2 | 3 | 4}`",
    HouseRule: kind("string", "house rule"),
  },
};

/** Types whose JSON is that of a plainer Rust type, so that they need no name in TypeScript. */
const PLAINER = {
  S: "Square",
  E: "Ending",
  M: "Move",
  Excerpt: "String",
  SquareSet: "Vec<Square>",
  AmbiguousMove: "Vec<Move>",
  CardSet: "Vec<Card>",
  Path: "Vec<Cell>",
  Effects: "Vec<Event>",
};

const ROOTS = ["Snapshot", "SelectionState", "Playout", "Setting", "ReviewedMove", "Analysis"];
const ERRORS = ["FaultCode", "MoveTextError", "StopError"];

/** @param {keyof typeof BY_HAND} game */
export function typesOf(game) {
  const [family, own] =
    game === "jackaroo"
      ? [["src/moves/jackaroo.rs"], ["LoggedEvent", "Cursor", "TapError"]]
      : [["src/moves/board.rs", "../draughts-core/src"], ["Piece"]];
  const libraries = [`../${game}-rules/src`, "../game-trait/src", "../game-support/src/messages"];
  const bindings = ["src/fault.rs", "src/common"];
  const roots = [...ROOTS, ...ERRORS, "RecordSummary", ...own];
  return declareTypes([...libraries, ...bindings, ...family], BY_HAND[game], PLAINER, roots);
}
