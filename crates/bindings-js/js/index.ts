// What is the same for every game. It loads no WebAssembly.

export { GameError, ReadError, type ErrorCode, type Refusal, type SentRefusal } from "./error.js";
export type { Kind, ReadWarning, Saved, Seed, Stored } from "./jackaroo/index.js";
