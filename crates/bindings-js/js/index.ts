// What is the same for every game. It loads no WebAssembly.

export { GameError, type ErrorCode, type Refusal } from "./common/error.js";
export type { Saved, Seed, Stored } from "./common/types.js";
export type { ReadWarning } from "./generated/jackaroo.js";
