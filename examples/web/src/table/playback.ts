/** Shows the news at a pace that a person can follow. A table tells of bots' moves all at once. */
import { moverOf } from "../games/kit";
import { pause } from "../surface/motion";
import { isTimed } from "./clocks";
import type { State } from "./state";

const THINK_MS = 650;
/** Bots in this page wait while so many states have yet to be shown. */
const MAX_AHEAD = 3;
/** With more than these waiting, moves are not animated. */
const MAX_BEHIND = 8;

interface Stage {
  /** Animates the move that led to the state. */
  showMove(state: State): Promise<void>;
  show(state: State): void;
}

export class Playback {
  #queue: State[] = [];
  #run: AbortController | null = null;
  #isHeld = false;
  #thinking = Promise.resolve();
  #waiting: (() => void)[] = [];

  constructor(private readonly stage: Stage) {}

  get isAtRest(): boolean {
    return this.#run === null && !this.#isHeld;
  }

  push(state: State): void {
    this.#queue.push(state);
    if (this.isAtRest) void this.#play();
  }

  /** Drops what has not been shown. */
  jumpTo(state: State): void {
    this.hold();
    this.#isHeld = false;
    this.#queue = [];
    this.#rest(state);
  }

  /** Shows nothing more until the next jump. */
  hold(): void {
    this.#run?.abort();
    this.#run = null;
    this.#isHeld = true;
  }

  async caughtUp(): Promise<void> {
    while (this.#queue.length >= MAX_AHEAD) await new Promise<void>((go) => this.#waiting.push(go));
  }

  async #play(): Promise<void> {
    const { signal } = (this.#run = new AbortController());
    for (let state; (state = this.#queue[0]);) {
      if (state.news.history.length > 0 && this.#queue.length <= MAX_BEHIND) {
        await this.#thinking;
        if (!signal.aborted) await this.stage.showMove(state);
        if (signal.aborted) return;
      }
      this.#queue.shift();
      this.#rest(state);
    }
    this.#run = null;
  }

  #rest(state: State): void {
    const mover = moverOf(state.snapshot);
    const isBot = mover !== null && state.news.table.seats[mover]?.level;
    // Under a clock, the pause would come out of the next person's time.
    this.#thinking = isBot && !isTimed(state) ? pause(THINK_MS) : Promise.resolve();
    for (const go of this.#waiting.splice(0)) go();
    this.stage.show(state);
  }
}
