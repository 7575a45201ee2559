/** Keeps the keyboard's focus somewhere useful while the page is redrawn. */

let usesKeyboard = false;
addEventListener("keydown", () => (usesKeyboard = true), true);
addEventListener("pointerdown", () => (usesKeyboard = false), true);

/** Redraws, and gives the focus back to the control that has the same `data-key`. */
export function keepingFocus(redraw: () => void): void {
  const key = document.activeElement?.getAttribute("data-key");
  redraw();
  if (key && document.activeElement === document.body) {
    document.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
  }
}

/** Leads a keyboard to what comes next, unless its player has gone to a control that stays. */
export function leadFocus(target: HTMLElement | null | undefined): void {
  if (usesKeyboard && !document.activeElement?.closest("dialog, [data-keeps-focus]")) {
    target?.focus({ preventScroll: true });
  }
}

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function middle(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Makes each arrow key go to the nearest of the group's buttons that lies that way on the screen. */
export function followArrows(group: HTMLElement): void {
  group.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || !(event.target instanceof Element)) return;
    event.preventDefault();
    const [right, down] = direction;
    const [fromX, fromY] = middle(event.target);
    const ahead = [...group.querySelectorAll("button")].flatMap((element) => {
      const [x, y] = middle(element);
      const along = (x - fromX) * right + (y - fromY) * down;
      const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
      return along > 2 ? { element, cost: along + 1.5 * aside } : [];
    });
    ahead.sort((a, b) => a.cost - b.cost)[0]?.element.focus();
  });
}
