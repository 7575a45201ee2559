import { loading, reading, stored, text } from "./arguments.js";
import { attempt } from "./error.js";
import { plain } from "./json.js";
import type { Kit, Wasm } from "./kit.js";
import { type Family, type Stored, winnerOf } from "./types.js";

/** What both the rules and the extras answer. */
type Asked = Pick<Wasm, "effects" | "select">;

/** What every game's stored view spells out. */
interface Facts<F extends Family> {
  viewer: F["viewer"];
  rules: F["rules"];
  turn: F["turn"];
  ending: F["ending"] | null;
  legalMoves: F["move"][];
}

/** @internal Checks a view that came from outside. */
export function loadView(kit: Kit, view: unknown): string {
  const json = stored(view, "the view");
  return loading(`${kit.name} View`, () => kit.wasm.load_view(json));
}

/** All that one viewer may know. It never changes, and is safe to send to that viewer. */
export abstract class BaseView<F extends Family> {
  readonly #kit: Kit;
  readonly #json: string;

  /** @internal */
  constructor(kit: Kit, json: string) {
    [this.#kit, this.#json] = [kit, json];
  }

  get #facts(): Facts<F> {
    return plain(this.#json);
  }

  /** Whose view it is. */
  viewer(): F["viewer"] {
    return this.#facts.viewer;
  }

  /** The rules that the game is played under. */
  rules(): F["rules"] {
    return this.#facts.rules;
  }

  /** Who is to move, or that a deal is due, or how the game came out. */
  turn(): F["turn"] {
    return this.#facts.turn;
  }

  /** The player to move. There is none while a deal is due, or once the game has ended. */
  playerToMove(): F["player"] | null {
    return (this.turn() as { player?: F["player"] }).player ?? null;
  }

  /** Whether the game has ended. */
  isOver(): boolean {
    return this.outcome() !== null;
  }

  /** How the game came out, if it has ended. */
  outcome(): F["outcome"] | null {
    return (this.turn() as { over?: F["outcome"] }).over ?? null;
  }

  /** The team that has won, if one has. */
  winner(): F["player"] | null {
    return winnerOf(this.outcome());
  }

  /** Why the game ended, if it has. */
  ending(): F["ending"] | null {
    return this.#facts.ending;
  }

  /** The viewer's legal moves. Empty unless it is the viewer's turn. */
  legalMoves(): F["move"][] {
    return this.#facts.legalMoves;
  }

  /** What the viewer's move would do. It throws the rule in the way, so a client need not ask. */
  effects(move: F["move"]): F["effects"] {
    const ask = (module: Asked, voice?: string) =>
      module.effects(this.#json, text(move, "the move"), voice);
    return plain(
      this.#kit.refusable(
        () => attempt(() => ask(this.#kit.wasm)),
        () => ask,
      ),
    );
  }

  /** All that a screen draws. In Jackaroo a view has no past, so no `lastMove` or `topCard`. */
  snapshot(): F["snapshot"] {
    return plain(this.#kit.wasm.view_snapshot(this.#json));
  }

  /** The board as text. */
  diagram(): string {
    return this.#kit.wasm.view_diagram(this.#json);
  }

  /** The board as a picture, with `seenBy` sitting at the bottom. */
  svg(seenBy?: F["seat"]): string {
    return this.#kit.wasm.view_svg(
      this.#json,
      seenBy === undefined ? undefined : this.#kit.seat(seenBy),
    );
  }

  /** The view as Rust stores it. `JSON.stringify` calls this, and `View.fromJSON` loads it. */
  toJSON(): Stored {
    return JSON.parse(this.#json) as Stored;
  }

  /** @internal */
  protected get json(): string {
    return this.#json;
  }
}

/** A move in the making. Every tap that it accepts leads on to a legal move. */
export abstract class BaseSelection<F extends Family> {
  readonly #kit: Kit;
  readonly #view: string;
  /** The JSON of each tap. */
  readonly #taps: string[] = [];
  #state: string;

  /** @internal */
  constructor(kit: Kit, view: string) {
    [this.#kit, this.#view] = [kit, view];
    this.#state = this.#after([]);
  }

  /** The taps so far, from the first. */
  taps(): F["selection"]["taps"] {
    return this.state.taps;
  }

  /** All that can be tapped now. Empty while waiting, and once the move is ready. */
  choices(): F["selection"]["choices"] {
    return this.state.choices;
  }

  /** The move that the taps make, once they make one. */
  move(): F["selection"]["move"] {
    return this.state.move;
  }

  /** What the taps so far do. */
  effects(): F["selection"]["effects"] {
    return this.state.effects;
  }

  /** Takes a tap, and gives the move if it is now ready. It throws the rule in the way. */
  tap(tap: F["tap"]): F["selection"]["move"] {
    const json = this.encode(tap);
    this.#state = this.#after([...this.#taps, json]);
    this.#taps.push(json);
    return this.move();
  }

  /** What `effects` would give after this tap, without taking it. */
  preview(tap: F["tap"]): F["selection"]["effects"] {
    return plain<F["selection"]>(this.#after([...this.#taps, this.encode(tap)])).effects;
  }

  /** Takes back the last tap, and gives it. `null` if there is none. */
  back(): F["tap"] | null {
    const last = this.taps().at(-1) ?? null;
    this.#taps.pop();
    this.#state = this.#after(this.#taps);
    return last;
  }

  /** @internal */
  protected abstract encode(tap: unknown): string;

  /** @internal */
  protected get state(): F["selection"] {
    return plain(this.#state);
  }

  /** @internal The JSON of the view, and of the taps. */
  get origin(): [string, string] {
    return [this.#view, `[${this.#taps.join()}]`];
  }

  #after(taps: string[]): string {
    const list = `[${taps.join()}]`;
    const ask = (module: Asked, voice?: string) => module.select(this.#view, list, voice);
    return this.#kit.refusable(
      () => reading("tap", () => ask(this.#kit.wasm)),
      () => ask,
    );
  }
}
