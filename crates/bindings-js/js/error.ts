import type * as Checkers from "./checkers/index.js";
import type * as Draughts from "./draughts/index.js";
import type * as Jackaroo from "./jackaroo/index.js";
import type * as Table from "./jackaroo/table.js";

/** The variants that only wrap another error, as docs/formats/serde.md lists them. */
type Wrapper = "illegal" | "syntax" | "misuse" | "deal" | "move";

type Innermost<E> = E extends string ? E : keyof E extends Wrapper ? Innermost<E[keyof E]> : E;

type SnakeCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : "";

type CodeOf<E> = E extends string ? E : SnakeCase<keyof E>;

/** The rule in the way of a move, a tap or a deal, with the squares or the cards that it names. */
export type Refusal = Innermost<
  | Checkers.MoveTextError
  | Draughts.MoveTextError
  | Jackaroo.PlayAsError<Jackaroo.MoveTextError>
  | Jackaroo.TapError
  | Jackaroo.StopError
  | Table.Denied
  | Table.Unproven
>;

/** The kind of bad input, or the name of the rule in the way. */
export type ErrorCode = Jackaroo.BadInput | CodeOf<Refusal>;

/** A refusal as a server sends it. */
export interface SentRefusal {
  error: string;
  code?: string;
  reason: unknown;
}

/** Every error that the package throws. Whatever threw it has not changed. */
export class GameError extends Error {
  override readonly name = "GameError";
  readonly #sent: unknown;

  constructor(
    message: string,
    /** What went wrong, such as `capture_forced` or `invalid_argument`. */
    readonly code: ErrorCode,
    /** The rule in the way, such as `{ captureForced: "15x22" }`. Bad input has none. */
    readonly reason: Refusal | null = null,
    sent: unknown = reason,
  ) {
    super(message);
    this.#sent = sent;
  }

  /** The refusal as a Rust server would send it, which `Messages.refusal` translates. */
  toJSON(): SentRefusal {
    return { error: this.message, code: this.code, reason: this.#sent };
  }
}

/** A game of a file that cannot be read. Its `code` is `invalid_record`. */
export class ReadError<GameRecord = unknown> extends GameError {
  /** What is wrong with it, such as `move`, `cut_short` or `in_doubt`. */
  declare readonly fault: string;
  /** Which game of the file it is, from 1. */
  declare readonly game: number;
  /** The line of the file, from 1. */
  declare readonly line: number;
  /** The character of that line, from 1. */
  declare readonly column: number;
  /** If it is in doubt, the rules that it may have, commonest first. Give one as `assuming`. */
  declare readonly candidates: string[];
  /** Its tags, and its moves before the fault. `null` if no game was found. */
  declare readonly partial: GameRecord | null;
}
