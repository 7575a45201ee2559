/** A text, or the contents of a file. */
export type RecordInput = string | Uint8Array | ArrayBuffer;

/** How a file is read. */
export interface ReadOptions {
  /** A label such as `windows-1256`. Without one `files` guesses, and the others want UTF-8. */
  encoding?: string | undefined;
  /** The rules of a game that no tag names, in place of telling them from its moves. */
  assuming?: Rules | undefined;
  /** The most text in one game, in place of 1 MiB of PDN or 16 MiB of Jackaroo. `Infinity` is any. */
  maxBytes?: number | undefined;
  /** The most notes in one game of PDN, in place of 50,000. `Infinity` is any. */
  maxNotes?: number | undefined;
}

export type ReadWarning = Warning;

/** A game of a file, or why it cannot be read. */
export type Opened = GameRecord | ReadError<GameRecord>;
