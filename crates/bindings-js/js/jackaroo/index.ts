export { GameError } from "../common/error.js";
export type { PlayoutOptions } from "../common/game.js";
export type { ReadOptions, RecordInput } from "../common/record.js";
export type {
  Card,
  CardFace,
  Cell,
  Choice,
  Corner,
  Cursor,
  Ending,
  Event,
  Geometry,
  HouseRule,
  LoggedEvent,
  Marble,
  Move,
  MoveEffects,
  MoveKind,
  MovePart,
  ParseCardError,
  Outcome,
  Place,
  PlacedCell,
  PlacedPiece,
  Player,
  Playout,
  Point,
  Rules,
  Seat,
  Setting,
  Snapshot,
  Stage,
  Suit,
  Tap,
  Team,
  Turn,
  Viewer,
} from "../generated/jackaroo.js";
export { Game, type Dealing, type GameOptions } from "./game.js";
export { GameRecord } from "./record.js";
export { View, type Selection } from "./view.js";
