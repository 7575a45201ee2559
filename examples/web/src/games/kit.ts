/** What the page needs of a game. The package's three entry points all fit these shapes. */
import type { GameError, Stored } from "checkers-jackaroo";
import type { Color, Note } from "checkers-jackaroo/draughts";
import type { ReadOptions } from "checkers-jackaroo/files";
import type {
  Outcome,
  Player,
  Setting as AnySetting,
  Turn,
  Viewer,
} from "checkers-jackaroo/jackaroo";
import type { Host, Surface } from "../surface/surface";

export const KINDS = ["jackaroo", "checkers", "draughts"] as const;
export type Kind = (typeof KINDS)[number];

export type Setting = AnySetting<string>;

/** A move with its effects. Only its game's surface knows the rest of it. */
export interface Played {
  move: string;
  player: Player;
}

/** The same goes for a snapshot. */
export interface Snapshot {
  rules: string;
  turn: Turn;
  ending: unknown;
  legalMoves: Played[];
}

export interface View {
  selection(): unknown;
}

/** The table plays the games. The page has one only to ask about rules, and to step through a record. */
export interface Game {
  rules(): string;
  players(): Player[];
  teamOf(player: Player | Color): Player;
  playerToMove(): Player | null;
  ply(): number;
  play(move: string): void;
  undo(): string | null;
  history(viewer: "spectator"): Played[];
  snapshot(viewer: Player | Color | Viewer): Snapshot;
  clone(): Game;
}

export interface GameRecord {
  toGame(): Game;
  notes?(ply: number): Note[];
}

export interface Messages {
  refusal(error: GameError | { error: string; reason: unknown }): string;
  outcome(outcome: Outcome): string;
  ending(ending: unknown): string;
  commentary(history: readonly Played[]): string[];
  settings(rules?: string): Setting[];
  move?(move: string): string;
}

export interface Kit {
  kind: Kind;
  /** Whether the players hold cards. */
  hasHands: boolean;
  fileExtension: string;
  start(rules?: string): Game;
  view(stored: Stored): View;
  read(text: string, options: ReadOptions): GameRecord;
  /** In the page's language. */
  messages(names?: string[], rules?: string): Messages;
  /** The same, but brief enough for a move list. */
  commentator(names: string[], rules: string): Messages;
  /** What a newcomer needs to know of a table with these settings. */
  lessons(settings: Setting[]): string[];
  /** A piece of that player's, as a small picture. */
  badge(player: Player): Element;
  surface(host: Host): Surface;
}

/** Fetches a game's modules when it is first wanted. */
export async function loadKit(kind: Kind): Promise<Kit> {
  const loaders = {
    jackaroo: () => import("./jackaroo"),
    checkers: () => import("./checkers"),
    draughts: () => import("./draughts"),
  };
  return (await loaders[kind]()).kit;
}

export function moverOf({ turn }: Snapshot): Player | null {
  return typeof turn === "object" && "player" in turn ? turn.player : null;
}

/** The choice in force of the setting with this key. */
export function chosen(settings: Setting[], key: string) {
  const setting = settings.find((each) => each.key === key);
  return setting?.choices[setting.selected];
}
