/** The layer of buttons over a board, for fingers, keyboards and screen readers alike. */
import type { Point } from "checkers-jackaroo/jackaroo";
import { fill, html, setAttributes } from "../dom";
import { followArrows } from "../focus";

/** How far a finger may miss a lit choice, in CSS pixels. */
const MAX_MISS = 26;

export interface Spot extends Point {
  key: string;
  /** Its width, in the board's units like its middle. */
  size: number;
  label: string;
  state: "lit" | "chosen" | "plain";
  /** A few characters drawn on it. */
  text?: string;
  /** Whether going there takes a piece. */
  takes?: boolean;
  tap(): void;
}

export class Spots {
  readonly element = html("div", { class: "spots", role: "group" });
  #spots: Spot[] = [];
  #buttons = new Map<string, HTMLElement>();
  #halfWidth = 1;

  /** `tapElsewhere` gets a tap that is near no choice, as a point from the board's middle. */
  constructor(private readonly tapElsewhere: (point: Point) => void) {
    followArrows(this.element);
    this.element.addEventListener("click", (event) => this.#click(event));
  }

  show(spots: Spot[], halfWidth: number, label: string): void {
    const percent = (length: number) => `${(50 * length) / halfWidth}%`;
    const entrance = spots.some(({ state }) => state === "lit") ? null : spots[0];
    const buttons = spots.map((spot): [string, HTMLElement] => {
      const button = this.#buttons.get(spot.key) ?? html("button", { type: "button" });
      setAttributes(button, {
        class: `spot ${spot.state}${spot.takes ? " takes" : ""}`,
        "data-key": spot.key,
        "aria-label": spot.label,
        tabindex: spot.state === "lit" || spot === entrance ? 0 : -1,
      });
      button.textContent = spot.text ?? "";
      button.style.left = percent(spot.x + halfWidth);
      button.style.top = percent(spot.y + halfWidth);
      button.style.width = percent(spot.size);
      return [spot.key, button];
    });
    this.#spots = spots;
    this.#halfWidth = halfWidth;
    this.#buttons = new Map(buttons);
    this.element.ariaLabel = label;
    fill(this.element, ...this.#buttons.values());
  }

  firstLit(): HTMLElement | null {
    return this.element.querySelector(".lit");
  }

  #click(event: MouseEvent): void {
    const pressed = this.#spots.find(({ key }) => this.#buttons.get(key) === event.target);
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard || (pressed && pressed.state !== "plain")) return pressed?.tap();

    const box = this.element.getBoundingClientRect();
    const unitsPerPixel = (2 * this.#halfWidth) / box.width;
    const x = (event.clientX - box.x) * unitsPerPixel - this.#halfWidth;
    const y = (event.clientY - box.y) * unitsPerPixel - this.#halfWidth;
    const miss = (spot: Spot) => Math.hypot(spot.x - x, spot.y - y) / unitsPerPixel;
    // A tap in the very middle of a piece means that piece, however near a choice is.
    const isAimed = pressed && miss(pressed) < pressed.size / unitsPerPixel / 4;
    const [nearest] = this.#spots
      .filter((spot) => spot.state !== "plain" && miss(spot) <= MAX_MISS)
      .sort((a, b) => miss(a) - miss(b));
    const meant = isAimed ? pressed : (nearest ?? pressed);
    if (meant) meant.tap();
    else this.tapElsewhere({ x, y });
  }
}
