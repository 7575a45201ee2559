/** SVG that both kinds of board use. */
import type { Point } from "checkers-jackaroo/jackaroo";
import { svg, type Child } from "../dom";

export function pointList(points: Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}

export function circle({ x, y }: Point, radius: number, classes: string): SVGElement {
  return svg("circle", { cx: x, cy: y, r: radius, class: classes });
}

/** A picture whose origin is its middle. */
export function picture(halfWidth: number, classes: string, ...children: Child[]): SVGElement {
  const viewBox = `${-halfWidth} ${-halfWidth} ${2 * halfWidth} ${2 * halfWidth}`;
  return svg("svg", { viewBox, class: classes, "aria-hidden": "true" }, ...children);
}

/** The way that a move goes, with a ring of `radius` at its end. */
export function trail(path: Point[], radius: number, kind: "last" | "hint" | "forced"): SVGElement {
  const [from, to] = [path[0], path.at(-1)];
  return svg(
    "g",
    { class: `trail trail-${kind}` },
    svg("polyline", { points: pointList(path) }),
    from ? circle(from, radius / 3, "from") : null,
    to ? circle(to, radius, "to") : null,
  );
}

/** Wavy lines across a square, which look like the grain of wood. They are the same each time. */
export function grain(halfWidth: number): SVGElement {
  const LINES = 90;
  const lines = Array.from({ length: LINES }, (_, line) => {
    const level = (2 * (line + 0.6 * Math.sin(line * 2.3))) / LINES - 1;
    const points = Array.from({ length: 41 }, (_, step) => {
      const x = step / 20 - 1;
      const sway = 0.03 * Math.sin(x * 2.6 + level * 4) + 0.008 * Math.sin(x * 8 - level * 11);
      return { x: Math.round(x * halfWidth), y: +((level + sway) * halfWidth).toFixed(1) };
    });
    const weight = Math.abs(Math.sin(line * 12.9898));
    return svg("polyline", {
      points: pointList(points),
      "stroke-width": (halfWidth * (0.3 + weight ** 4 * 1.6)) / 200,
      "stroke-opacity": 0.14 - 0.08 * weight,
    });
  });
  return svg("g", { class: "grain" }, ...lines);
}
