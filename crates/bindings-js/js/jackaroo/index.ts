export { GameError, type ErrorCode, type Refusal } from "../common/error.js";
export type { PlayoutOptions } from "../common/game.js";
export type { ReadOptions, RecordInput } from "../common/record.js";
export type { Saved, Seed, Stored } from "../common/types.js";
export type * from "../generated/jackaroo.js";
export { Game, type GameOptions } from "./game.js";
export type { Types } from "./kit.js";
export { GameRecord } from "./record.js";
export { View, type Selection } from "./view.js";
