/** The line between the table, which runs any game, and the surface that draws one. */
import type { Player } from "checkers-jackaroo/jackaroo";
import type { Game, Messages } from "../games/kit";
import type { Match } from "../match";

export interface Scene {
  match: Match;
  /** The match's game, or in a review an earlier state of it. */
  game: Game;
  messages: Messages;
  /** Who sits at the bottom. */
  facing: Player;
  /** Whether that player's cards may be drawn. */
  showsHand: boolean;
  /** Whether the player to move may tap. */
  takesTaps: boolean;
  /** A legal move to point out. */
  hint: string | null;
}

/** What a surface may ask of its table. */
export interface Host {
  play(move: string): void;
  /** Tells the player what to do next. */
  prompt(text: string, detail?: string): void;
  /** Tells why a tap was refused. */
  refuse(error: unknown): void;
}

export interface Surface {
  readonly board: HTMLElement;
  /** The hand, and the buttons that are part of a move. */
  readonly tray: HTMLElement;
  /** Draws the scene, and forgets any move in the making. */
  show(scene: Scene): void;
  /** Draws the scene, and makes its last move travel there. */
  showMove(scene: Scene): Promise<void>;
  /** Takes back one tap. */
  back(): void;
}
