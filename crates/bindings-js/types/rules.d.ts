/** How a game starts. */
export interface GameOptions extends Dealing {
  /** The text of the rules, such as `"casual"`, `"russian+giveaway"` or `"4c+lap"`. */
  rules?: Rules | undefined;
  /** The text of a position. In checkers and draughts it is a FEN. */
  position?: string | undefined;
}

/** How a game is played on at random. */
export interface PlayoutOptions {
  /** Decides the moves and the deals. By default it is unguessable. */
  seed?: Seed | undefined;
  /** By default 10,000, and at most a million. */
  maxPlies?: number | undefined;
}

/** All that `restore` needs. In Jackaroo it shows every hand, and foretells the deals. */
export interface Saved {
  readonly game: Stored;
  readonly generator?: string;
}
