// A new game, or one that was saved, is given its slot.

import { jsonOf, loading, optionalText, stored } from "./arguments.js";
import { GameError } from "./error.js";
import type { Kit } from "./kit.js";
import type { Handle } from "./slots.js";
import type { Saved } from "./types.js";

/** How a game starts. */
export interface GameOptions<Rules> {
  /** The text of the rules, such as `"casual"`, `"russian+giveaway"` or `"4c+lap"`. */
  rules?: Rules | undefined;
  /** The text of a position. In checkers and draughts it is a FEN. */
  position?: string | undefined;
}

/** @internal */
export function create(kit: Kit, given: GameOptions<string>): Handle {
  const rules = optionalText(given.rules, "the rules");
  const position = optionalText(given.position, "the position");
  return kit.slots.admit((slot) => kit.wasm.create(slot, rules, position));
}

/** @internal The game that `toJSON` gave. */
export function load(kit: Kit, game: unknown): Handle {
  const json = stored(game, "the game");
  return loading(`${kit.name} Game`, () => kit.slots.admit((slot) => kit.wasm.restore(slot, json)));
}

/** @internal The game and the generator of what `save` gave. */
export function unpack(kit: Kit, saved: unknown): [Handle, unknown] {
  const json = stored(saved, "the saved game");
  let parts: Partial<Saved> | null;
  try {
    parts = JSON.parse(json) as typeof parts;
  } catch (error) {
    throw new GameError(`the saved game is not JSON: ${String(error)}`, "invalid_data");
  }
  if (parts?.game === undefined)
    throw new GameError("what was saved has no `game`", "invalid_data");
  return [load(kit, jsonOf(parts.game, "the saved game")), parts.generator];
}
