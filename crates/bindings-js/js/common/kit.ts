import type * as Checkers from "../generated/checkers_rules.js";
import type * as Jackaroo from "../generated/jackaroo_rules.js";
import type * as CheckersExtras from "../generated/checkers_extras.js";
import type * as JackarooExtras from "../generated/jackaroo_extras.js";
import { wrong } from "./arguments.js";
import { GameError } from "./error.js";
import { Slots } from "./slots.js";

/** The functions that every game's module has. */
export type Wasm = Omit<
  Pick<typeof Checkers, keyof typeof Checkers & keyof typeof Jackaroo>,
  "default" | "initSync"
>;

/** The functions that every game's extras have. */
export type Words = Omit<
  Pick<typeof CheckersExtras, keyof typeof CheckersExtras & keyof typeof JackarooExtras>,
  "default" | "initSync"
>;

/** Makes a refused call again, so that it is refused in this voice. */
type Repeat = (words: Words, voice: string) => unknown;

/** One game's module, and what the shared classes must know of that game. */
export class Kit<W extends Wasm = Wasm> {
  readonly slots: Slots;
  readonly #repeats = new WeakMap<GameError, Repeat>();

  constructor(
    readonly name: string,
    readonly wasm: W,
    readonly maxPlayers: number,
    /** The names of the seats, if they have any. */
    readonly colors: readonly unknown[] = [],
  ) {
    this.slots = new Slots(wasm);
  }

  seat(seat: unknown, players = this.maxPlayers, others: string[] = []): number {
    if (this.colors.includes(seat)) return this.colors.indexOf(seat);
    const seats = [...Array(players).keys(), ...this.colors];
    if (seats.includes(seat)) return seat as number;
    const error = wrong("the player", `one of ${JSON.stringify([...seats, ...others])}`, seat);
    const isSeatNumber = typeof seat === "number" && seat === (seat & 0xff);
    throw isSeatNumber ? new GameError(error.message, "no_such_player") : error;
  }

  /** A spectator has no seat. */
  viewer(viewer: unknown, players: number): number | undefined {
    if (viewer === "spectator") return undefined;
    const isWrapped = typeof viewer === "object" && viewer !== null && "player" in viewer;
    return this.seat(isWrapped ? viewer.player : viewer, players, ["spectator"]);
  }

  /** The error for an argument that is not one of this game's objects. */
  foreign(kind: string, value: unknown): GameError {
    return wrong("the argument", `a ${kind} from checkers-jackaroo/${this.name}`, value);
  }

  /** Makes `call`. If it is refused, `repeater` gives the call with which to translate that. */
  refusable<T>(call: () => T, repeater: () => Repeat): T {
    try {
      return call();
    } catch (error) {
      if (error instanceof GameError && error.reason) {
        this.#repeats.set(error, repeater());
      }
      throw error;
    }
  }

  repeatOf(error: GameError): Repeat | undefined {
    return this.#repeats.get(error);
  }
}
