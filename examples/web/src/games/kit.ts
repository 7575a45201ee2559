/** What the page needs of a game. The package's three entry points all fit these shapes. */
import type { GameError, Saved, Stored } from "checkers-jackaroo";
import type { Color } from "checkers-jackaroo/checkers";
import type { ReadOptions } from "checkers-jackaroo/files";
import type {
  Outcome,
  Player,
  Setting as JackarooSetting,
  Viewer,
} from "checkers-jackaroo/jackaroo";
import type { Host, Surface } from "../surface/surface";

export const KINDS = ["jackaroo", "checkers", "draughts"] as const;
export type Kind = (typeof KINDS)[number];

export interface Setting extends Omit<JackarooSetting, "choices"> {
  choices: { name: string; description: string | null; rules: string }[];
}

/** The methods that need no other class of the package. */
export interface BareGame {
  rules(): string;
  players(): Player[];
  teamOf(player: Player | Color): Player;
  playerToMove(): Player | null;
  outcome(): Outcome | null;
  winner(): Player | null;
  ending(): unknown;
  isOver(): boolean;
  ply(): number;
  moves(): string[];
  play(move: string): void;
  undo(): string | null;
  resign(player: Player | Color): void;
  reopen(): unknown;
  history(viewer: "spectator", fromPly: number): { move: string }[];
  save(): Saved;
}

export interface Game extends BareGame {
  view(viewer: Player | Color | Viewer): { toJSON(): Stored };
  clone(): Game;
  deal?(): void;
}

export interface GameRecord {
  tag(name: string): string | null;
  setTag(name: string, value: string): void;
  setGame(game: BareGame): void;
  toString(): string;
}

export interface Messages {
  refusal(error: GameError): string;
  outcome(outcome: Outcome): string;
  ending(ending: unknown): string;
  commentary(game: BareGame, fromPly?: number): string[];
  settings(rules?: string): Setting[];
  move?(move: string): string;
}

export interface Kit {
  kind: Kind;
  /** Whether the players hold cards that the others must not see. */
  hasHands: boolean;
  fileExtension: string;
  start(rules?: string): Game;
  restore(saved: Saved): Game;
  load(game: Stored): Game;
  record(game: Game): GameRecord;
  read(text: string, options: ReadOptions): GameRecord;
  /** In the page's language. */
  messages(names?: string[], rules?: string): Messages;
  /** The same, but brief enough for a move list. */
  commentator(names: string[], rules: string): Messages;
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

/** Makes the deal that is due, if one is. */
export function dealIfDue(game: Game): boolean {
  const isDue = !game.isOver() && game.playerToMove() === null;
  if (isDue) game.deal?.();
  return isDue;
}
