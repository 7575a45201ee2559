import type { Game, Played } from "../games/kit";

/** Gives a game as it was at any ply, and leaves the game itself alone. */
export class Replay {
  readonly moves: Played[];
  readonly #copy: Game;

  constructor(private readonly game: Game) {
    this.moves = game.history("spectator");
    this.#copy = game.clone();
  }

  /** The game once `ply` moves had been played. It holds until the next call. */
  at(ply: number): Game {
    if (ply === this.moves.length) return this.game;
    const copy = this.#copy;
    while (copy.ply() > ply) copy.undo();
    // An undone deal is handed out again by itself.
    for (const { move } of this.moves.slice(copy.ply(), ply)) copy.play(move);
    return copy;
  }
}
