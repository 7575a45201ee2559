import { BaseMessages } from "../common/messages.js";
import type { Family } from "../common/types.js";
import type { Piece } from "../generated/checkers.js";

/** The sentences of checkers or draughts. */
export abstract class BoardMessages<F extends Family> extends BaseMessages<F> {
  /** A piece's name, such as "black king". */
  piece(piece: Piece): string {
    return this.say("piece", { own: { piece: piece ?? null } });
  }
}
