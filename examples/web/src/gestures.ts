/**
 * One gesture does one thing. The second half of a double tap, or a key that is held down, would
 * otherwise act on whatever the first half has brought under the finger or the focus.
 */

const DOUBLE_TAP_MS = 500;
/** How far apart the halves of a double tap may be, in CSS pixels. */
const MAX_SLIP = { mouse: 6, finger: 32 };

/** Controls that are meant to be pressed again and again, and those that the browser works. */
const REPEATABLE = "[data-repeats], input, select, label, summary";

let last: { event: MouseEvent; spot: Element | null; wasMove: boolean } | null = null;
let isMouse = true;

function isNearLast({ clientX, clientY }: MouseEvent): boolean {
  const slip = last && Math.hypot(clientX - last.event.clientX, clientY - last.event.clientY);
  return slip !== null && slip <= (isMouse ? MAX_SLIP.mouse : MAX_SLIP.finger);
}

function within(selector: string, { target }: Event): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

/** Whether a press belongs to the tap before it. */
export function repeatsTap(event: MouseEvent): boolean {
  if (!last || event.timeStamp - last.event.timeStamp > DOUBLE_TAP_MS) return false;
  const control = within(REPEATABLE, event);
  if (!isNearLast(event) || (control && control === within(REPEATABLE, last.event))) return false;
  // The places of a board lie so close that a quick player does tap two of them in a row.
  const spot = within(".spot", event);
  return last.wasMove || !spot || !last.spot || spot === last.spot;
}

/** Says that the last tap has made a move, so that the board too is another's now. */
export function noteMove(): void {
  if (last) last.wasMove = true;
}

export function guardGestures(): void {
  addEventListener("pointerdown", (event) => (isMouse = event.pointerType === "mouse"), true);
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && !isNearLast(event)) last = null;
  });
  addEventListener(
    "click",
    (event) => {
      // A key or a script gives a `detail` of 0, and a label passes its own click on to its control.
      const isPassedOn = last && within("label", last.event)?.contains(event.target as Node);
      if (event.detail === 0 || isPassedOn) return;
      if (last && repeatsTap(event)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else last = { event, spot: within(".spot", event), wasMove: false };
    },
    true,
  );
  addEventListener(
    "keydown",
    (event) => {
      const presses = event.key === "Enter" || event.key === " ";
      if (presses && event.repeat && !within(REPEATABLE, event)) event.preventDefault();
    },
    true,
  );
}
