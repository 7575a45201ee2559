/** What checkers and draughts share. They differ here only in the type of a square. */
import type { Saved, Stored } from "checkers-jackaroo";
import type { Color, Piece } from "checkers-jackaroo/checkers";
import type { Player, Viewer } from "checkers-jackaroo/jackaroo";
import type { BareGame, Game, GameRecord, Kind, Kit, Messages } from "../games/kit";
import { preferences } from "../preferences";
import { pieceBadge } from "./piece";
import { BoardSurface } from "./surface";

export type Square = number | string;

export interface PlacedSquare {
  square: Square;
  row: number;
  column: number;
}

export interface PlacedPiece {
  at: PlacedSquare;
  color: Color;
  king: boolean;
}

export interface MoveEffects {
  move: string;
  path: PlacedSquare[];
  victims: PlacedPiece[];
  crowns: boolean;
}

export interface Snapshot {
  size: number;
  squares: PlacedSquare[];
  pieces: PlacedPiece[];
  lastMove: MoveEffects | null;
  legalMoves: MoveEffects[];
  huffable?: PlacedSquare[];
}

export interface Selection {
  taps(): Square[];
  choices(): Square[];
  tap(square: Square): string | null;
  back(): Square | null;
}

export interface BoardGame extends Game {
  snapshot(viewer: Player | Color | Viewer): Snapshot;
  view(viewer: Player | Color | Viewer): { toJSON(): Stored; selection(): Selection };
}

export interface BoardMessages extends Messages {
  piece(piece: Piece): string;
}

interface EntryPoint {
  Game: {
    new (options: { rules: string | undefined }): BoardGame;
    restore(saved: Saved): Game;
    fromJSON(game: Stored): Game;
  };
  GameRecord: { fromGame(game: BareGame): GameRecord; parse: Kit["read"] };
  Messages: new (language: string, options: { names: string[] | undefined }) => BoardMessages;
}

export function boardKit(kind: Kind, entry: EntryPoint): Kit {
  return {
    kind,
    hasHands: false,
    fileExtension: "pdn",
    start: (rules) => new entry.Game({ rules }),
    restore: (saved) => entry.Game.restore(saved),
    load: (game) => entry.Game.fromJSON(game),
    record: (game) => entry.GameRecord.fromGame(game),
    read: (text, options) => entry.GameRecord.parse(text, options),
    messages: (names) => new entry.Messages(preferences.language, { names }),
    commentator: (names) => new entry.Messages(preferences.language, { names }),
    badge: (player) => pieceBadge(player),
    surface: (host) => new BoardSurface(host),
  };
}
