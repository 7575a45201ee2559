/** What checkers and draughts share. They differ here only in the type of a square. */
import type { Color, Piece } from "checkers-jackaroo/checkers";
import { chosen, type Game, type Kind, type Kit, type Messages } from "../games/kit";
import type { Played, Setting, Snapshot as AnySnapshot } from "../games/kit";
import { preferences } from "../preferences";
import { strings } from "../strings";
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

export interface MoveEffects extends Played {
  path: PlacedSquare[];
  victims: PlacedPiece[];
  color: Color;
  crowns: boolean;
  huff: boolean;
}

export interface Snapshot extends AnySnapshot {
  size: number;
  squares: PlacedSquare[];
  pieces: PlacedPiece[];
  toMove: Color | null;
  lastMove: MoveEffects | null;
  legalMoves: MoveEffects[];
  huffable: PlacedSquare[];
}

export interface Selection {
  taps(): Square[];
  choices(): Square[];
  pieces(): PlacedPiece[];
  tap(square: Square): string | null;
  back(): Square | null;
}

export interface BoardMessages extends Messages {
  piece(piece: Piece): string;
}

interface EntryPoint {
  Game: new (options: { rules: string | undefined }) => Game;
  GameRecord: { parse: Kit["read"] };
  View: { fromJSON: Kit["view"] };
  Messages: new (
    language: string,
    options: { names: string[] | undefined; teamsOf: string | undefined },
  ) => BoardMessages;
}

function lessons(settings: Setting[]): string[] {
  const words = strings().lessons;
  const isOn = (key: string) => settings.some((each) => each.key === key && each.selected === 1);
  const aim = isOn("giveaway") ? words.giveaway : words.takeAll;
  const ways = [chosen(settings, "captures"), chosen(settings, "variant")];
  return [
    ...(isOn("breakthrough") ? [words.breakthrough] : []),
    aim,
    words.tapOrDrag,
    ...ways.flatMap((choice) => choice?.description ?? []),
  ];
}

export function boardKit(kind: Kind, entry: EntryPoint): Kit {
  const messages: Kit["messages"] = (names, teamsOf) =>
    new entry.Messages(preferences.language, { names, teamsOf });
  return {
    kind,
    hasHands: false,
    fileExtension: "pdn",
    start: (rules) => new entry.Game({ rules }),
    view: (stored) => entry.View.fromJSON(stored),
    read: (text, options) => entry.GameRecord.parse(text, options),
    messages,
    commentator: messages,
    lessons,
    badge: (player) => pieceBadge(player),
    surface: (host) => new BoardSurface(host),
  };
}
