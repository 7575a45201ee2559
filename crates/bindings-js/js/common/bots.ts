import type * as Module from "../generated/jackaroo_extras.js";
import { options, seed64, stored, text, whole } from "./arguments.js";
import { attempt } from "./error.js";
import { plain } from "./json.js";
import type { Stored } from "./types.js";

/** How strong an opponent is: from 1, for children, to 5. */
export type Level = 1 | 2 | 3 | 4 | 5;

/** A `View` or a `Game`, or its JSON, which is what a worker or a server sends. */
export type Sent = { toJSON(): Stored } | Stored | string;

/** Which opponent chooses. */
export interface ChooseOptions {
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

type Wasm = Pick<typeof Module, "choose" | "judge" | "review">;

/** @internal */
export function choose<Move>(wasm: Wasm, view: Sent, given: ChooseOptions): Move | null {
  const { level = 5, seed = crypto.getRandomValues(new BigUint64Array(1))[0] } = options(
    given,
    "level",
    "seed",
  );
  const name = JSON.stringify(`level${whole(level, "the level", 1, 5)}`);
  return plain(attempt(() => wasm.choose(stored(view, "the view"), name, seed64(seed))));
}

/** @internal */
export function judge<Verdict>(
  wasm: Wasm,
  view: Sent,
  move: string,
  given: SearchOptions,
): Verdict {
  const [json, played] = [stored(view, "the view"), text(move, "the move")];
  return plain(attempt(() => wasm.judge(json, played, nodesOf(given))));
}

/** @internal Runs a search that takes a stored value and a budget. */
export function search<Found>(
  call: Wasm["review"],
  name: string,
  value: Sent,
  given: SearchOptions,
): Found {
  return plain(attempt(() => call(stored(value, name), nodesOf(given))));
}

function nodesOf(given: SearchOptions): number | undefined {
  const { nodes } = options(given, "nodes");
  return nodes === undefined ? nodes : whole(nodes, "nodes");
}
