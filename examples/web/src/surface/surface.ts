/** The line between the table's screen, which shows any game, and the surface that draws one. */
import type { Player } from "checkers-jackaroo/jackaroo";
import type { Played, Snapshot, View } from "../games/kit";
import type { SeatStatus } from "../link/protocol";
import type { Company } from "../table/company";

export interface Scene {
  company: Company;
  seats: SeatStatus[];
  /** The seat that is called "you". */
  own: Player | null;
  snapshot: Snapshot;
  /** Who sits at the bottom. */
  facing: Player;
  /** What to build a move from, while the player may. A move in hand lasts as long as this does. */
  view: View | null;
  /** A move to point out: a hint, or one that was played. */
  mark: Played | null;
  clockOf(player: Player): HTMLElement | null;
}

/** What a surface may ask of its table. */
export interface Host {
  play(move: string): void;
  /** Tells the player what to do next. */
  prompt(text: string, detail?: string): void;
  /** Tells why a tap was refused. */
  refuse(reason: string): void;
}

export interface Surface {
  readonly board: HTMLElement;
  /** The hand, and the buttons that are part of a move. */
  readonly tray: HTMLElement;
  show(scene: Scene): void;
  /** Draws the scene, and makes its last move travel there. */
  showMove(scene: Scene): Promise<void>;
  /** Takes back one tap. */
  back(): void;
}
