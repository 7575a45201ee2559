import { COLORS } from "../board/classes.js";
import { Kit } from "../common/kit.js";
import type * as Rust from "../generated/checkers.js";
import * as wasm from "../generated/checkers_rules.js";

/** @internal */
export const kit = new Kit("checkers", wasm, COLORS.length, COLORS);

/** The types of this game. */
export interface Types {
  player: Rust.Player;
  seat: Rust.Player | Rust.Color;
  viewer: Rust.Viewer;
  rules: Rust.Rules;
  move: Rust.Move;
  turn: Rust.Turn;
  outcome: Rust.Outcome;
  ending: Rust.Ending;
  playout: Rust.Playout;
  snapshot: Rust.Snapshot;
  moveEffects: Rust.MoveEffects;
  tap: Rust.Square;
  effects: Rust.MoveEffects;
  selection: Rust.SelectionState;
  setting: Rust.Setting;
}
