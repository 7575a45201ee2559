import type * as Module from "../generated/jackaroo_extras.js";
import { loading, options, seed64, stored, text, whole } from "./arguments.js";
import { BaseGame } from "./game.js";
import { plain } from "./json.js";
import type { Family, Stored } from "./types.js";

/** How strong an opponent is: from 1, for children, to 5. */
export type Level = 1 | 2 | 3 | 4 | 5;

/** An object, or its JSON, which is what a worker or a server sends. */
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
  return plain(loading("View of this game", () => wasm.choose(seen(view), name, seed64(seed))));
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
export function analyze<Found>(call: Wasm["review"], view: Sent, given: SearchOptions): Found {
  return plain(loading("View of this game", () => call(seen(view), nodesOf(given))));
}

/** @internal */
export function review<Found>(wasm: Wasm, game: Sent, given: SearchOptions): Found {
  const json = stored(game, "the game");
  return plain(loading("Game of this kind", () => wasm.review(json, nodesOf(given))));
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
