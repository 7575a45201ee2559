/** The clocks on the name plates. They only count down from the news: the table keeps the time. */
import type { Player } from "checkers-jackaroo/jackaroo";
import { html } from "../dom";
import { moverOf } from "../games/kit";
import type { News } from "../link/protocol";
import { strings } from "../strings";
import type { State } from "./state";

const TICK_MS = 200;
const LOW_MS = 10_000;

export function clockName({ clock }: Pick<News["table"], "clock">): string {
  const [, seconds, increment = "0"] = /^(\d+)(?:\+(\d+))?$/.exec(clock ?? "") ?? [];
  if (seconds) return strings().timeControl(Number(seconds) / 60, Number(increment));
  return clock ?? strings().noClock;
}

export function isTimed({ news: { table } }: State): boolean {
  return table.clock !== null || table.turn_left !== null;
}

function timeLeft({ news: { table }, snapshot, arrivedAt }: State, player: Player): number | null {
  const banked = table.seats[player]?.time_left ?? null;
  if (moverOf(snapshot) !== player) return banked;
  const passed = performance.now() - arrivedAt;
  const own = banked === null ? Infinity : banked - Math.max(0, passed - table.delay_left);
  const left = Math.min(own, (table.turn_left ?? Infinity) - passed);
  return left === Infinity ? null : Math.max(0, left);
}

export class Clocks {
  readonly #faces: HTMLElement[] = [];
  #ticker: ReturnType<typeof setInterval> | undefined;
  #isTimed = false;

  follow(state: State): void {
    this.stop();
    this.#isTimed = isTimed(state);
    if (!this.#isTimed) return;
    const paint = () => {
      for (const player of state.company.players) this.#paint(player, timeLeft(state, player));
    };
    paint();
    this.#ticker = setInterval(paint, TICK_MS);
  }

  stop(): void {
    clearInterval(this.#ticker);
  }

  of(player: Player): HTMLElement | null {
    return (this.#isTimed && this.#faces[player]) || null;
  }

  #paint(player: Player, left: number | null): void {
    const face = (this.#faces[player] ??= html("span", { class: "clock", role: "timer" }));
    const seconds = Math.ceil((left ?? 0) / 1000);
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    face.hidden = left === null;
    face.classList.toggle("low", left !== null && left < LOW_MS);
    if (face.textContent !== text) face.textContent = text;
  }
}
