import type * as Checkers from "../generated/checkers.js";
import type * as Draughts from "../generated/draughts.js";
import type * as Jackaroo from "../generated/jackaroo.js";
import { plain } from "./json.js";

/** The variants that only wrap another error, as docs/formats/serde.md lists them. */
const WRAPPERS = ["illegal", "syntax", "misuse", "deal", "move"] as const;
type Wrapper = (typeof WRAPPERS)[number];

type Innermost<E> = E extends string ? E : keyof E extends Wrapper ? Innermost<E[keyof E]> : E;

type SnakeCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : "";

type CodeOf<E> = E extends string ? E : SnakeCase<keyof E>;

/** The rule in the way of a move, a tap or a deal, with the squares or the cards that it names. */
export type Refusal = Innermost<
  | Checkers.MoveTextError
  | Draughts.MoveTextError
  | Jackaroo.MoveTextError
  | Jackaroo.TapError
  | Jackaroo.StopError
  | { outOfTurn: { player: Jackaroo.Player; turn: Jackaroo.Turn } }
>;

/** The kind of bad input, or the name of the rule in the way. */
export type ErrorCode = Jackaroo.FaultCode | CodeOf<Refusal>;

/** Every error that the package throws. Whatever threw it has not changed. */
export class GameError extends Error {
  override readonly name = "GameError";

  constructor(
    message: string,
    /** What went wrong, such as `capture_forced` or `invalid_argument`. */
    readonly code: ErrorCode,
    /** The rule in the way, such as `{ captureForced: "15x22" }`. Bad input has none. */
    readonly reason: Refusal | null = null,
  ) {
    super(message);
  }
}

/** @internal The error for the JSON of a `Fault`. */
export function errorOf(json: string): GameError {
  const fault = JSON.parse(json) as { message: string; code: ErrorCode; reason: string | null };
  if (fault.reason === null) return new GameError(fault.message, fault.code);
  let reason: unknown = JSON.parse(fault.reason);
  for (;;) {
    const [code, inner] =
      typeof reason === "string" ? [reason] : (Object.entries(reason as object)[0] ?? []);
    if (!WRAPPERS.includes(code as Wrapper)) {
      return new GameError(fault.message, code as ErrorCode, plain(JSON.stringify(reason)));
    }
    reason = inner;
  }
}

/** @internal Calls WebAssembly, and throws its refusal as a `GameError`. */
export function attempt<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw typeof thrown === "string" ? errorOf(thrown) : thrown;
  }
}
