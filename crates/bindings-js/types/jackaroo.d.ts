export type Move = Branded<string, "jackaroo move">;
export type Rules = Branded<string, "jackaroo rules">;
export type HouseRule = Branded<string, "house rule">;
export type Card =
  `${"A" | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | "T" | "J" | "Q" | "K"}${"S" | "H" | "D" | "C"}`;
export type Cell = `${number}` | `s${1 | 2 | 3 | 4}`;
export type Player = 0 | 1 | 2 | 3;
export type PlayerName = Player;
export type Effects = Event[];
export type TapEffects = Effects;

/** Where the deals come from. */
export interface Dealing {
  /** Gives the same deals as in Rust. Players can guess a small one. By default it is unguessable. */
  seed?: Seed | undefined;
}

type CardSet = Card[];
