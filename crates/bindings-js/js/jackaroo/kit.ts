import { Kit } from "../common/kit.js";
import type * as Rust from "../generated/jackaroo.js";
import * as wasm from "../generated/jackaroo_rules.js";

const MAX_PLAYERS = 4;

/** @internal */
export const kit = new Kit("jackaroo", wasm, MAX_PLAYERS);

/** The types of this game. */
export interface Types {
  player: Rust.Player;
  seat: Rust.Player;
  viewer: Rust.Viewer;
  rules: Rust.Rules;
  move: Rust.Move;
  turn: Rust.Turn;
  outcome: Rust.Outcome;
  ending: Rust.Ending;
  playout: Rust.Playout;
  snapshot: Rust.Snapshot;
  moveEffects: Rust.MoveEffects;
  tap: Rust.Tap;
  effects: Rust.Event[];
  selection: Rust.SelectionState;
  setting: Rust.Setting;
}
