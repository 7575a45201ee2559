import { button } from "../dom";
import { strings } from "../strings";

/** A line of teaching, where the buttons of a move will be. A tap on it gives the next. */
export class Tip {
  readonly #element = button("tip", () => this.#turn(1), { class: "tip", "data-repeats": true });
  #lessons: string[] = [];
  #index = 0;

  /** The first of `lessons` is the one that matters most now. */
  showing(lessons: string[]): HTMLElement {
    if (lessons[0] !== this.#lessons[0]) this.#index = 0;
    this.#lessons = lessons;
    this.#element.title = strings().nextTip;
    this.#turn(0);
    return this.#element;
  }

  #turn(by: number): void {
    this.#index = (this.#index + by) % this.#lessons.length;
    this.#element.textContent = this.#lessons[this.#index] ?? "";
  }
}
