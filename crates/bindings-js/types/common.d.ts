/** Any plain value fits it, but a value of another kind does not: a card is no move. */
type Branded<Type, Name> = Type & { readonly __kind?: Name };

/** One of the package's games, which is also the name of its entry point. */
export type Kind = "checkers" | "draughts" | "jackaroo";

export type Team = Player;

/** A whole number, a bigint below 2^64, or a key of 32 bytes. */
export type Seed = number | bigint | Uint8Array;

/** A game or a view in Rust's `serde` form, to store or to send. Its keys are Rust's. */
export interface Stored {
  readonly version: number;
  readonly [key: string]: unknown;
}

/** An object, or its JSON, which is what a worker or a server sends. */
export type Sent = { toJSON(): Stored } | Stored | string;

type Excerpt = string;
