import type { Answer, Job } from "./table.js";

/** How strong an opponent is: from 1, for children, to 5. */
export type Level = 1 | 2 | 3 | 4 | 5;

/** When thinking is cut short. */
export interface Deadline {
  /** How many milliseconds it may take. */
  ms?: number | undefined;
  /** The clock, in milliseconds. By default it is `performance.now`. */
  now?: (() => number) | undefined;
}

/** Which opponent chooses. */
export interface ChooseOptions extends Deadline {
  /** By default 5, which also makes a good hint. */
  level?: Level | undefined;
  /** The same seed and view give the same move. By default it is random. */
  seed?: number | bigint | undefined;
}

/** How long a search is. */
export interface SearchOptions {
  /** How many positions it may visit for each move. */
  nodes?: number | undefined;
}

/** How long an analysis is. With `ms` and no `nodes`, it takes all of that time. */
export interface AnalyzeOptions extends SearchOptions, Deadline {
  /** For how many of the best moves it gives a line. By default 1. */
  lines?: number | undefined;
}
