import { options, seedBytes, text, whole } from "./arguments.js";
import { attempt } from "./error.js";
import { plain } from "./json.js";
import type { Kit } from "./kit.js";
import { Handle } from "./slots.js";
import { type Family, type Saved, type Seed, type Stored, winnerOf } from "./types.js";

const USUAL_PLAYOUT_PLIES = 10_000;
const MAX_PLAYOUT_PLIES = 1_000_000;

/** How a game is played on at random. */
export interface PlayoutOptions {
  /** Decides the moves and the deals. By default it is unguessable. */
  seed?: Seed | undefined;
  /** By default 10,000, and at most a million. */
  maxPlies?: number | undefined;
}

/** @internal The slot of one of this kit's games. */
export let slotOf: (kit: Kit, game: unknown) => number;

/** What all three games can do. */
export abstract class BaseGame<F extends Family> {
  readonly #kit: Kit;
  readonly #handle: Handle;

  static {
    slotOf = (kit, game) => {
      if (game instanceof BaseGame && #kit in game && game.#kit === kit) return game.#slot;
      throw kit.foreign("Game", game);
    };
  }

  /** @internal */
  constructor(kit: Kit, handle: Handle) {
    [this.#kit, this.#handle] = [kit, handle];
  }

  get #slot(): number {
    return this.#kit.slots.slotOf(this.#handle);
  }

  /** The rules that it is played under. */
  rules(): F["rules"] {
    return this.#kit.wasm.rules(this.#slot);
  }

  /** The text of the current position. In Jackaroo it shows every hand. */
  position(): string {
    return this.#kit.wasm.position(this.#slot);
  }

  /** The text of the position that the game began from. */
  start(): string {
    return this.#kit.wasm.start(this.#slot);
  }

  /** The seats, from 0. */
  players(): F["player"][] {
    return [...Array(this.#playerCount()).keys()];
  }

  /** The team that a player is on. On a board, each is a team alone. */
  teamOf(player: F["seat"]): F["player"] {
    return this.#kit.wasm.team_of(this.#slot, this.seat(player));
  }

  /** Who is to move, or that a deal is due, or how the game came out. */
  turn(): F["turn"] {
    return plain(this.#kit.wasm.turn(this.#slot));
  }

  /** The player to move. There is none while a deal is due, or once the game has ended. */
  playerToMove(): F["player"] | null {
    return this.#kit.wasm.player_to_move(this.#slot) ?? null;
  }

  /** Whether the game has ended. */
  isOver(): boolean {
    return this.#kit.wasm.is_over(this.#slot);
  }

  /** How the game came out, if it has ended. */
  outcome(): F["outcome"] | null {
    return this.isOver() ? (this.turn() as { over: F["outcome"] }).over : null;
  }

  /** The team that has won, if one has. */
  winner(): F["player"] | null {
    return winnerOf(this.outcome());
  }

  /** Why the game ended, if it has. */
  ending(): F["ending"] | null {
    return plain(this.#kit.wasm.ending(this.#slot));
  }

  /** How many moves have been played. */
  ply(): number {
    return this.#kit.wasm.ply(this.#slot);
  }

  /** The moves played, from the first. */
  moves(): F["move"][] {
    return lines(this.#kit.wasm.moves(this.#slot));
  }

  /** The last move played, if there is one. */
  lastMove(): F["move"] | null {
    return this.#kit.wasm.last_move(this.#slot) ?? null;
  }

  /** Every legal move. Empty unless a player is to move. */
  legalMoves(): F["move"][] {
    return lines(this.#kit.wasm.legal_moves(this.#slot));
  }

  /** Plays the move that this text means and gives it in full, or throws the rule in the way. */
  play(move: F["move"]): F["move"] {
    return this.#refusable(
      () => this.#kit.wasm.play(this.#slot, text(move, "the move")),
      () => ({ play: move }),
    );
  }

  /** Plays a move that came from `player`, as a server must: the seat is checked first. */
  playAs(player: F["seat"], move: F["move"]): F["move"] {
    this.change({ play_as: [this.seat(player), text(move, "the move")] });
    return this.lastMove() as F["move"];
  }

  /** Takes back the last move, and any ending with it. `null` if there is none. */
  undo(): F["move"] | null {
    return this.#kit.wasm.undo(this.#slot) ?? null;
  }

  /** Ends the game as a loss for `player`, on anyone's turn. */
  resign(player: F["seat"]): void {
    this.change({ stop: { resignation: this.seat(player) } });
  }

  /** Ends the game as a loss on time for `player`. The caller keeps the clock. */
  timeOut(player: F["seat"]): void {
    this.change({ stop: { timeout: this.seat(player) } });
  }

  /** Ends the game with no result. */
  abandon(): void {
    this.change({ stop: "abandonment" });
  }

  /** Withdraws an ending that was declared, and keeps every move. `null` if there is none. */
  reopen(): F["ending"] | null {
    return plain(this.#kit.wasm.reopen(this.#slot));
  }

  /** Plays random moves and deals until the game ends, without leaving WebAssembly. */
  playout(given: PlayoutOptions = {}): F["playout"] {
    const { seed, maxPlies = USUAL_PLAYOUT_PLIES } = options(given, "seed", "maxPlies");
    const [bytes, limit] = [seedBytes(seed), whole(maxPlies, "maxPlies", 0, MAX_PLAYOUT_PLIES)];
    return plain(this.#kit.wasm.playout(this.#slot, bytes, limit));
  }

  /** All that the screen of `viewer` draws. It is safe to send to that viewer. */
  snapshot(viewer: F["seat"] | F["viewer"]): F["snapshot"] {
    const seat = this.viewer(viewer);
    return plain(this.#kit.wasm.snapshot(this.#slot, seat));
  }

  /** What each move did once `fromPly` had been played, in the coordinates of `viewer`. */
  history(viewer: F["seat"] | F["viewer"], fromPly = 0): F["moveEffects"][] {
    const seat = this.viewer(viewer);
    return plain(this.#kit.wasm.history(this.#slot, seat, whole(fromPly, "fromPly")));
  }

  /** The board as text. In Jackaroo it shows every hand. */
  diagram(): string {
    return this.#kit.wasm.diagram(this.#slot);
  }

  /** The board as a picture, with `seenBy` sitting at the bottom. In Jackaroo it shows every hand. */
  svg(seenBy?: F["seat"]): string {
    const seat = seenBy === undefined ? undefined : this.seat(seenBy);
    return this.#kit.wasm.svg(this.#slot, seat);
  }

  /** The game as Rust stores it. `JSON.stringify` calls this, and `Game.fromJSON` loads it. */
  toJSON(): Stored {
    return JSON.parse(this.#kit.slots.jsonOf(this.#handle)) as Stored;
  }

  /** All that `Game.restore` needs to go on after a restart. */
  save(): Saved {
    return { game: this.toJSON() };
  }

  /** @internal */
  protected copy(): Handle {
    return new Handle(this.#kit.slots.jsonOf(this.#handle));
  }

  /** @internal */
  protected viewJson(viewer: unknown): string {
    const seat = this.viewer(viewer);
    return this.#kit.wasm.view(this.#slot, seat);
  }

  /** @internal */
  protected seat(seat: unknown): number {
    return this.#kit.seat(seat, this.#playerCount());
  }

  /** @internal */
  protected viewer(viewer: unknown): number | undefined {
    return this.#kit.viewer(viewer, this.#playerCount());
  }

  /** @internal Makes a Rust `Change`, by `call` if that is given. */
  protected change(change: object, call?: (slot: number) => void): void {
    const usual = (slot: number) => this.#kit.wasm.change(slot, JSON.stringify(change));
    this.#refusable(
      () => (call ?? usual)(this.#slot),
      () => change,
    );
  }

  #playerCount(): number {
    return this.#kit.wasm.player_count(this.#slot);
  }

  #refusable<T>(call: () => T, change: () => object): T {
    return this.#kit.refusable(
      () => attempt(call),
      () => {
        const [game, json] = [this.#kit.slots.jsonOf(this.#handle), JSON.stringify(change())];
        return (words, voice) => words.rehearse(game, json, voice);
      },
    );
  }
}

function lines(joined: string): string[] {
  return joined ? joined.split("\n") : [];
}
