import { BoardGame, BoardSelection, COLORS, readEach, readOne } from "../board/classes.js";
import { type PdnNote, PdnRecord, type PdnVariation } from "../board/record.js";
import { options } from "../common/arguments.js";
import type { GameError } from "../common/error.js";
import { slotOf } from "../common/game.js";
import type { ReadOptions, RecordInput } from "../common/record.js";
import type { Handle } from "../common/slots.js";
import { type GameOptions as Options, load, unpack } from "../common/start.js";
import type { Saved, Stored } from "../common/types.js";
import { BaseView, loadView } from "../common/view.js";
import type * as Rust from "../generated/draughts.js";
import * as wasm from "../generated/draughts_rules.js";
import { type Types, kit } from "./kit.js";

export { GameError } from "../common/error.js";
export type { PlayoutOptions } from "../common/game.js";
export type { ReadOptions, RecordInput } from "../common/record.js";
export type {
  Board,
  Choice,
  Color,
  Endgame,
  Ending,
  KingSteps,
  Move,
  MoveEffects,
  NextDraw,
  ParseSquareError,
  Outcome,
  Piece,
  PlacedPiece,
  PlacedSquare,
  Player,
  Playout,
  Priority,
  Rules,
  Setting,
  Snapshot,
  Square,
  Team,
  Turn,
  Viewer,
} from "../generated/draughts.js";
export { COLORS };

/** How a game starts. */
export type GameOptions = Options<Rust.Rules>;

/** Something written about a move, from `GameRecord.notes`. */
export type Note = PdnNote<Rust.Move>;

/** What might have been played in place of a move. */
export type Variation = PdnVariation<Rust.Move>;

/** A move in the making, from `View.selection`. */
export type Selection = BoardSelection<Types>;

/** How a file is read. */
export interface PdnOptions extends ReadOptions {
  /** The rules of a game that no tag names. By default, international draughts. */
  assuming?: Rust.Rules | undefined;
}

/** A game of draughts, with its history, undo and draws. It needs no freeing. */
export class Game extends BoardGame<Types> {
  /** @internal */
  constructor(handle: Handle);
  /** By default, international draughts from the opening position. */
  constructor(options?: GameOptions);
  constructor(given: GameOptions | Handle = {}) {
    super(kit, given);
  }

  /** Loads what `toJSON` or Rust stored, and replays it. */
  static fromJSON(game: Stored | string): Game {
    return new Game(load(kit, game));
  }

  /** Loads what `save` gave, or its JSON. */
  static restore(saved: Saved | string): Game {
    return new Game(unpack(kit, saved)[0]);
  }

  /** A copy that goes its own way. */
  clone(): Game {
    return new Game(this.copy());
  }

  /** What a player, or `"spectator"`, sees. */
  view(viewer: Types["seat"] | Rust.Viewer): View {
    return new View(kit, this.viewJson(viewer));
  }
}

/** A game as one viewer sees it: what a client or a bot is given. */
export class View extends BaseView<Types> {
  /** Loads what `toJSON` or Rust stored. */
  static fromJSON(view: Stored | string): View {
    return new View(kit, loadView(kit, view));
  }

  /** A selection with nothing tapped. Take a new one from each new view. */
  selection(): Selection {
    return new BoardSelection(kit, this.json);
  }
}

/** One game of a PDN file. It keeps the file's comments and variations. */
export class GameRecord extends PdnRecord<Types> {
  /** The record of `game`, finished or not. */
  static fromGame(game: Game): GameRecord {
    return new GameRecord(kit, wasm.record_game(slotOf(kit, game)));
  }

  /** Reads a text or a file of one game. */
  static parse(input: RecordInput, given: PdnOptions = {}): GameRecord {
    return new GameRecord(kit, readOne(kit, input, options(given, "encoding", "assuming")));
  }

  /** Reads a collection. A bad game gives an error in its place, and the others are still read. */
  static parseAll(input: RecordInput, given: PdnOptions = {}): (GameRecord | GameError)[] {
    const games = readEach(wasm, input, options(given, "encoding", "assuming"));
    return games.map((game) => (typeof game === "string" ? new GameRecord(kit, game) : game));
  }

  /** The game, to look through or to go on playing. */
  toGame(): Game {
    return new Game(this.replay());
  }
}
