/** A whole number, a bigint below 2^64, or a key of 32 bytes. */
export type Seed = number | bigint | Uint8Array;

/** A game or a view in Rust's `serde` form, to store or to send. Its keys are Rust's. */
export interface Stored {
  readonly version: number;
  readonly [key: string]: unknown;
}

/** All that `restore` needs. In Jackaroo it shows every hand, and foretells the deals. */
export interface Saved {
  readonly game: Stored;
  readonly generator?: string;
}

/** The types in which one game differs from another. */
export interface Family {
  player: number;
  /** What may name a player. */
  seat: unknown;
  viewer: unknown;
  rules: string;
  move: string;
  turn: unknown;
  outcome: unknown;
  ending: unknown;
  playout: unknown;
  snapshot: unknown;
  moveEffects: unknown;
  tap: unknown;
  /** What a move would do. */
  effects: unknown;
  selection: { taps: unknown[]; choices: unknown[]; move: unknown; effects: unknown };
  setting: unknown;
}

/** @internal The team in an outcome such as `{ win: 1 }`. */
export function winnerOf(outcome: unknown): number | null {
  return (outcome as { win?: number } | null)?.win ?? null;
}
