import type * as Module from "../generated/jackaroo_extras.js";
import { loading, options, seed64, stored, text, whole, wrong } from "./arguments.js";
import { BaseGame } from "./game.js";
import { plain } from "./json.js";
import type { Family, Stored } from "./types.js";

/** How strong an opponent is: from 1, for children, to 5. */
export type Level = 1 | 2 | 3 | 4 | 5;

/** An object, or its JSON, which is what a worker or a server sends. */
export type Sent = { toJSON(): Stored } | Stored | string;

/** When thinking is cut short. */
interface Deadline {
  /** How many milliseconds it may take. */
  ms?: number | undefined;
  /** The clock, in milliseconds. By default it is `performance.now`. */
  now?: (() => number) | undefined;
}

/** Which opponent chooses. */
export interface ChooseOptions extends Deadline {
  /** By default 5, which also makes a good hint. */
  level?: Level | undefined;
  /** The same seed and view give the same move. By default it is random. */
  seed?: number | bigint | undefined;
}

/** How long a search is. */
export interface SearchOptions {
  /** How many positions it may visit for each move. */
  nodes?: number | undefined;
}

/** How long an analysis is. With `ms` and no `nodes`, it takes all of that time. */
export interface AnalyzeOptions extends SearchOptions, Deadline {
  /** For how many of the best moves it gives a line. By default 1. */
  lines?: number | undefined;
}

type Wasm = Pick<typeof Module, "choose" | "analyze" | "judge" | "review">;

/** @internal */
export function choose<Move>(wasm: Wasm, view: Sent, given: ChooseOptions): Move | null {
  const { level = 5, seed = crypto.getRandomValues(new BigUint64Array(1))[0] } = options(
    given,
    "level",
    "seed",
    "ms",
    "now",
  );
  const name = JSON.stringify(`level${whole(level, "the level", 1, 5)}`);
  return timed(given, (ms, clock) => wasm.choose(seen(view), name, seed64(seed), ms, clock));
}

/** @internal */
export function judge<Verdict>(
  wasm: Wasm,
  view: Sent,
  move: string,
  given: SearchOptions,
): Verdict {
  const [json, played] = [seen(view), text(move, "the move")];
  return plain(loading("View of this game", () => wasm.judge(json, played, nodesOf(given))));
}

/** @internal */
export function analyze<Found>(wasm: Wasm, view: Sent, given: AnalyzeOptions): Found {
  const { nodes, lines = 1 } = options(given, "nodes", "lines", "ms", "now");
  const [most, count] = [nodesOf({ nodes }), whole(lines, "lines", 1)];
  return timed(given, (ms, clock) => wasm.analyze(seen(view), most, count, ms, clock));
}

/** @internal */
export function review<Found>(wasm: Wasm, game: Sent, given: SearchOptions): Found {
  const json = stored(game, "the game");
  return plain(loading("Game of this kind", () => wasm.review(json, nodesOf(given))));
}

/** What a search of a view finds. A clock that fails ends the search, and its error is thrown. */
function timed<Found>(
  { ms, now = () => performance.now() }: Deadline,
  search: (ms: number | undefined, clock: { elapsed(): number }) => string,
): Found {
  if (ms !== undefined && !(Number.isFinite(ms) && ms >= 0)) throw wrong("ms", "at least 0", ms);
  if (typeof now !== "function") throw wrong("now", "a function", now);
  const read = (time = now()) => {
    if (!Number.isFinite(time)) throw wrong("the time", "a finite number", time);
    return time;
  };
  const [started, failures] = [read(), [] as unknown[]];
  // An exception that passed through WebAssembly would leak the search's memory.
  const elapsed = () => {
    try {
      return read() - started;
    } catch (failure) {
      return failures.push(failure) * Number.MAX_SAFE_INTEGER;
    }
  };
  const found = loading("View of this game", () => search(ms, { elapsed }));
  if (failures.length > 0) throw failures[0];
  return plain(found);
}

/** The JSON of a view. A game stands for the view of its player to move. */
function seen(value: Sent): string {
  if (!(value instanceof BaseGame)) return stored(value, "the view");
  const game = value as BaseGame<Family> & { view(viewer: unknown): Sent };
  return stored(game.view(game.playerToMove() ?? "spectator"), "the view");
}

function nodesOf(given: SearchOptions): number | undefined {
  const { nodes } = options(given, "nodes");
  return nodes === undefined ? nodes : whole(nodes, "nodes");
}
