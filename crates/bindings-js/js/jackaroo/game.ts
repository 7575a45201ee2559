import { jsonOf, options, reading, seedBytes, text, whole } from "../common/arguments.js";
import { attempt } from "../common/error.js";
import { BaseGame, slotOf } from "../common/game.js";
import { plain } from "../common/json.js";
import { Handle } from "../common/slots.js";
import { type GameOptions as Options, create, load, unpack } from "../common/start.js";
import type { Saved, Seed, Stored } from "../common/types.js";
import type { Cursor, LoggedEvent, Player, Rules, Viewer } from "../generated/jackaroo.js";
import { type Types, kit } from "./kit.js";
import { View } from "./view.js";

const { wasm } = kit;

/** Where the deals come from. */
export interface Dealing {
  /** Gives the same deals as in Rust. Players can guess a small one. By default it is unguessable. */
  seed?: Seed | undefined;
}

/** How a game starts. */
export type GameOptions = Options<Rules> & Dealing;

/** The JSON of a seed's generator. */
function generatorOf({ seed }: Dealing): string | undefined {
  return seed === undefined ? seed : wasm.new_generator(seedBytes(seed));
}

/** A game of Jackaroo, with its history and its generator. It holds every hand, and needs no freeing. */
export class Game extends BaseGame<Types> {
  /** With no seed, its key is drawn when it is first needed. */
  #generatorJson: string | undefined;

  /** @internal */
  constructor(handle: Handle, generator: string | undefined);
  /** By default, four players in normal mode. The first deal is due. */
  constructor(options?: GameOptions);
  constructor(given: GameOptions | Handle = {}, generator?: string) {
    const isNew = !(given instanceof Handle);
    const json = isNew ? generatorOf(options(given, "rules", "position", "seed")) : generator;
    super(kit, isNew ? create(kit, given) : given);
    this.#generatorJson = json;
  }

  /** Loads what `toJSON` or Rust stored, and replays it. With its first seed, the deals go on. */
  static fromJSON(game: Stored | string, dealing: Dealing = {}): Game {
    return Game.resumed(load(kit, game), dealing);
  }

  /** @internal */
  static resumed(handle: Handle, dealing: Dealing): Game {
    const generator = generatorOf(options(dealing, "seed"));
    return new Game(handle, generator && wasm.resume_dealing(kit.slots.slotOf(handle), generator));
  }

  /** Loads what `save` gave, or its JSON. The deals go on as they would have. */
  static restore(saved: Saved | string): Game {
    const [handle, generator] = unpack(kit, saved);
    return new Game(
      handle,
      attempt(() => wasm.load_generator(JSON.stringify(generator ?? ""))),
    );
  }

  get #generator(): string {
    return (this.#generatorJson ??= wasm.new_generator(seedBytes(undefined)));
  }

  /** The game and its generator. It foretells the deals: keep it from the players. */
  override save(): Required<Saved> {
    return { ...super.save(), generator: JSON.parse(this.#generator) as string };
  }

  /** A copy that goes its own way, and will get the same deals. */
  clone(): Game {
    return new Game(this.copy(), this.#generator);
  }

  /** Deals the next round. Call it whenever `turn()` is `"chance"`. */
  deal(): void {
    this.change({ own: { deal: JSON.parse(this.#generator) as string } }, (slot) => {
      this.#generatorJson = wasm.deal(slot, this.#generator);
    });
  }

  /** Deals the next round as given, such as `"AS2S3S4S5S/AH2H3H4H5H"`. */
  dealHands(hands: string): void {
    reading("deal", () => this.change({ own: { deal_hands: text(hands, "the hands") } }));
  }

  /** What a player, or `"spectator"`, sees. */
  view(viewer: Player | Viewer): View {
    return new View(kit, this.viewJson(viewer));
  }

  /** What `viewer` saw happen once `fromPly` moves had been played. */
  events(viewer: Player | Viewer, fromPly = 0): LoggedEvent[] {
    const seat = this.viewer(viewer);
    return plain(wasm.events(slotOf(kit, this), seat, whole(fromPly, "fromPly")));
  }

  /** The present point of the game. It holds no secret. */
  cursor(): Cursor {
    return plain(wasm.cursor(slotOf(kit, this)));
  }

  /** What `viewer` saw happen after `cursor` was taken. `null` if an undo has left that point. */
  eventsSince(viewer: Player | Viewer, cursor: Cursor): LoggedEvent[] | null {
    const [seat, json] = [this.viewer(viewer), jsonOf(cursor, "the cursor")];
    return plain(reading("cursor", () => wasm.events_since(slotOf(kit, this), seat, json)));
  }
}
