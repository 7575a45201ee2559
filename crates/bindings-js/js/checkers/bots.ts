import * as bots from "../common/bots.js";
import type { AnalyzeOptions, ChooseOptions, SearchOptions, Sent } from "../common/bots.js";
import type { Analysis, Move, ReviewedMove, Verdict } from "../generated/checkers.js";
import * as wasm from "../generated/checkers_extras.js";

export type { AnalyzeOptions, ChooseOptions, Level, SearchOptions, Sent } from "../common/bots.js";
export type { Analysis, Grade, Line, ReviewedMove, Score, Verdict } from "../generated/checkers.js";

/** A legal move for the viewer, or in a game the player to move. `null` unless it is their turn. */
export function choose(view: Sent, options: ChooseOptions = {}): Move | null {
  return bots.choose(wasm, view, options);
}

/** Compares the viewer's move with the best found in `nodes`. `null` if they are too few. */
export function judge(view: Sent, move: Move, options: SearchOptions = {}): Verdict | null {
  return bots.judge(wasm, view, move, options);
}

/** Judges each move of a game, on what its player knew at the time. */
export function review(game: Sent, options: SearchOptions = {}): ReviewedMove[] {
  return bots.review(wasm, game, options);
}

/** The best moves, and what they are worth. `null` unless it is the viewer's turn. */
export function analyze(view: Sent, options: AnalyzeOptions = {}): Analysis | null {
  return bots.analyze(wasm, view, options);
}
