import type { Note } from "../draughts/index.js";
import type { Outcome, Player, Warning } from "../jackaroo/index.js";

export type Rules = string;
