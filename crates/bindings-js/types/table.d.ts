import type { SentRefusal as Refusal } from "../error.js";

export type Level = `level${1 | 2 | 3 | 4 | 5}`;
export type Millis = number;
export type Seq = number;
export type ClientId = number;
/** 64 hexadecimal digits. */
export type Bytes32 = string;
/** Such as `"300+5"`. */
export type TimeControl = string;
/** Thinking for `runJob`, in a worker or here. It holds one player's hand. */
export type Job = Branded<object, "job">;
export type Answer = Branded<object, "answer">;
export type RunJob = (job: string) => { answer: Answer };

type View = Stored;
type SeededRandom = string;
type Json = unknown;
