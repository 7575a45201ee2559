/** The layer of buttons over a board, for taps, drags, keyboards and screen readers alike. */
import type { Point } from "checkers-jackaroo/jackaroo";
import { fill, html, setAttributes } from "../dom";
import { followArrows } from "../focus";
import { repeatsTap } from "../gestures";

/** How far a finger may miss a spot, in CSS pixels. */
const MAX_MISS = 26;
/** A wrong refusal costs less than a wrong move, so a piece that is no choice counts as nearer. */
const CAUTION = 0.8;
/** How far a press must move to be a drag. */
const MIN_DRAG = 10;

export interface Spot extends Point {
  key: string;
  /** Its width, in the board's units like its middle. */
  size: number;
  label: string;
  state: "lit" | "chosen" | "plain";
  /** Whether all of it is its target, however near another is: a square, or a home. */
  isRoomy: boolean;
  /** What stands on it. */
  piece: SVGElement | undefined;
  /** A few characters drawn on it. */
  text?: string;
  /** What its corner says. */
  name?: string;
  /** Whether going there takes a piece. */
  takes?: boolean;
  tap(wasDropped: boolean): void;
}

interface Press {
  key: string;
  start: PointerEvent;
  isDrag: boolean;
}

export class Spots {
  readonly element = html("div", { class: "spots", role: "group" });
  #spots: Spot[] = [];
  #buttons = new Map<string, HTMLElement>();
  #halfWidth = 1;
  #press: Press | null = null;
  /** A drag may end with a click, which is no tap. */
  #wasDrag = false;

  /** `tapElsewhere` gets a tap that is near no spot, as a point from the board's middle. */
  constructor(private readonly tapElsewhere: (point: Point) => void) {
    followArrows(this.element);
    this.element.addEventListener("click", (event) => this.#click(event));
    this.element.addEventListener("pointerdown", (event) => this.#down(event));
    this.element.addEventListener("pointermove", (event) => this.#move(event));
    this.element.addEventListener("pointerup", (event) => this.#up(event));
    this.element.addEventListener("pointercancel", (event) => this.#up(event));
    // Else a quick drag is also a fling, and the next tap only stops that.
    const keepTouch = (event: Event) => this.#press?.isDrag && event.preventDefault();
    this.element.addEventListener("touchmove", keepTouch, { passive: false });
  }

  show(spots: Spot[], halfWidth: number, label: string): void {
    const percent = (length: number) => `${(50 * length) / halfWidth}%`;
    const entrance = spots.some(({ state }) => state === "lit") ? null : spots[0];
    const buttons = spots.map((spot): [string, HTMLElement] => {
      const button = this.#buttons.get(spot.key) ?? html("button", { type: "button" });
      setAttributes(button, {
        class: `spot ${spot.state}${spot.takes ? " takes" : ""}${spot.piece ? " holds" : ""}`,
        "data-key": spot.key,
        "data-name": spot.name ?? null,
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

  #spotOf(element: EventTarget | null): Spot | undefined {
    return this.#spots.find(({ key }) => this.#buttons.get(key) === element);
  }

  /** Where the pointer is, in the board's units, and how many of those make a pixel. */
  #locate({ clientX, clientY }: MouseEvent): Point & { pixel: number } {
    const box = this.element.getBoundingClientRect();
    const pixel = (2 * this.#halfWidth) / box.width;
    const [x, y] = [(clientX - box.x) * pixel, (clientY - box.y) * pixel];
    return { x: x - this.#halfWidth, y: y - this.#halfWidth, pixel };
  }

  #meant(event: MouseEvent): Spot | undefined {
    const under = this.#spotOf(document.elementFromPoint(event.clientX, event.clientY));
    if (under?.isRoomy) return under;
    const { x, y, pixel } = this.#locate(event);
    const miss = (spot: Spot) => Math.hypot(spot.x - x, spot.y - y) / pixel;
    const cost = (spot: Spot) => miss(spot) * (spot.state === "plain" ? CAUTION : 1);
    const near = this.#spots.filter(
      (spot) => (spot.piece || spot.state !== "plain") && miss(spot) <= MAX_MISS,
    );
    return near.sort((a, b) => cost(a) - cost(b))[0] ?? under;
  }

  #click(event: MouseEvent): void {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) return this.#spotOf(event.target)?.tap(false);
    if (this.#wasDrag) return;
    const meant = this.#meant(event);
    if (meant) meant.tap(false);
    else this.tapElsewhere(this.#locate(event));
  }

  #down(start: PointerEvent): void {
    if (!start.isPrimary || start.button !== 0) return;
    const spot = this.#meant(start);
    const canDrag = spot?.piece && (spot.state === "chosen" || !repeatsTap(start));
    this.#press = canDrag ? { key: spot.key, start, isDrag: false } : null;
    this.#wasDrag = false;
  }

  #pressed(): Spot | undefined {
    return this.#spots.find(({ key }) => key === this.#press?.key);
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    if (!press || event.pointerId !== press.start.pointerId || event.buttons === 0) return;
    if (!press.isDrag) {
      const { clientX, clientY } = press.start;
      if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < MIN_DRAG) return;
      this.#wasDrag = press.isDrag = true;
      this.element.setPointerCapture(event.pointerId);
      if (this.#pressed()?.state !== "chosen") this.#pressed()?.tap(false);
    }
    const held = this.#pressed();
    if (held?.state !== "chosen" || !held.piece) return;
    const { x, y } = this.#locate(event);
    held.piece.style.translate = `${x - held.x}px ${y - held.y}px`;
    if (held.piece.nextSibling) held.piece.parentNode?.append(held.piece);
  }

  #up(event: PointerEvent): void {
    if (event.pointerId !== this.#press?.start.pointerId) return;
    const held = this.#press.isDrag ? this.#pressed() : undefined;
    this.#press = null;
    if (held?.state !== "chosen") return;
    held.piece?.style.removeProperty("translate");
    const target = event.type === "pointerup" ? this.#meant(event) : undefined;
    if (target !== held) target?.tap(true);
  }
}
