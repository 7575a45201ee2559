// What checkers and draughts do alike.

import { optionalText, options, text, whole } from "../common/arguments.js";
import { type GameError, attempt, errorOf } from "../common/error.js";
import { BaseGame } from "../common/game.js";
import type { Kit } from "../common/kit.js";
import { type ReadOptions, source } from "../common/record.js";
import { Handle } from "../common/slots.js";
import { type GameOptions, create } from "../common/start.js";
import type { Family } from "../common/types.js";
import { BaseSelection } from "../common/view.js";
import type * as Wasm from "../generated/checkers_rules.js";

const MAX_SQUARE = 255;

/** The side that each player has: Black is player 0, whichever side moves first. */
export const COLORS = Object.freeze(["black", "white"] as const);

/** A game between Black and White. */
export abstract class BoardGame<F extends Family> extends BaseGame<F> {
  /** @internal */
  constructor(kit: Kit, given: GameOptions<string> | Handle) {
    super(kit, given instanceof Handle ? given : create(kit, options(given, "rules", "position")));
  }

  /** Ends the game as a draw that both players accept. */
  agreeDraw(): void {
    this.change({ own: "agree_draw" });
  }

  /** Ends the game by a decision from outside it: against `loser`, or with `null` as a draw. */
  adjudicate(loser: F["seat"] | null): void {
    this.change({ own: { adjudicate: loser === null ? null : this.seat(loser) } });
  }
}

/** A move in the making. Its taps are the squares that the piece stands on, from first to last. */
export class BoardSelection<F extends Family> extends BaseSelection<F> {
  /** @internal */
  protected encode(tap: unknown): string {
    const name = typeof tap === "number" ? String(whole(tap, "the square", 1, MAX_SQUARE)) : tap;
    return JSON.stringify(text(name, "the square"));
  }
}

type Reading = ReadOptions & { assuming?: string | undefined };

/** @internal The summary of the one game in `input`. */
export function readOne(kit: Kit, input: unknown, { encoding, assuming }: Reading): string {
  return attempt(() =>
    kit.wasm.read_record(...source(input, encoding), optionalText(assuming, "the rules")),
  );
}

/** @internal The summary of each game in `input`, or its error. */
export function readEach(
  wasm: Pick<typeof Wasm, "read_records">,
  input: unknown,
  { encoding, assuming }: Reading,
): (string | GameError)[] {
  const lines = attempt(() =>
    wasm.read_records(...source(input, encoding), optionalText(assuming, "the rules")),
  );
  const games = lines.split("\n").filter((line) => line);
  return games.map((line) => (line.startsWith('{"message":') ? errorOf(line) : line));
}
