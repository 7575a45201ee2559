import { dealIfDue, type Game } from "../games/kit";

/** Gives a game as it was at any ply, and leaves the game itself alone. */
export class Replay {
  readonly moves: string[];
  readonly #copy: Game;

  constructor(private readonly game: Game) {
    this.moves = game.moves();
    this.#copy = game.clone();
  }

  /** The game once `ply` moves had been played. It holds until the next call. */
  at(ply: number): Game {
    if (ply === this.moves.length) return this.game;
    const copy = this.#copy;
    while (copy.ply() > ply) copy.undo();
    for (const move of this.moves.slice(copy.ply(), ply)) {
      copy.play(move);
      dealIfDue(copy);
    }
    return copy;
  }
}
