import type { Player } from "checkers-jackaroo/jackaroo";
import { svg } from "../dom";
import { circle, picture } from "../surface/drawing";

export const MARBLE_RADIUS = 15;

/** A disc, a triangle, a square and a cross tell the marbles apart without their colours. */
const EMBLEMS = [
  "M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0",
  "M0-7.5l7 12.5h-14z",
  "M-5.2-5.2h10.4v10.4h-10.4z",
  "M-2.3-7h4.6v4.7h4.7v4.6h-4.7v4.7h-4.6v-4.7h-4.7v-4.6h4.7z",
] as const;

/** A marble round the origin. */
export function marble(color: Player): SVGElement {
  const middle = { x: 0, y: 0 };
  return svg(
    "g",
    { class: `marble color-${color}` },
    circle({ x: 1.5, y: 3 }, MARBLE_RADIUS, "shadow"),
    circle(middle, MARBLE_RADIUS, "glass"),
    svg("path", { d: EMBLEMS[color], class: "emblem" }),
    circle(middle, MARBLE_RADIUS, "gloss"),
  );
}

export function marbleBadge(color: Player): SVGElement {
  return picture(MARBLE_RADIUS + 3, "badge", marble(color));
}
