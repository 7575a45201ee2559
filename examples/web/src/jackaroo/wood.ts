/** The empty Jackaroo board. */
import type { Geometry, Point } from "checkers-jackaroo/jackaroo";
import { svg } from "../dom";
import { circle, grain, picture, pointList } from "../surface/drawing";

const HOLE_RADIUS = 10;

/** The room round the outline, for the board's rim. */
export const RIM = 10;

function hole(point: Point): SVGElement {
  return circle(point, HOLE_RADIUS, "hole");
}

/** A chevron beside the track, which shows the way that the marbles go. */
function arrow(from: Point | undefined, to: Point | undefined): SVGElement | null {
  if (!from || !to) return null;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const transform = `translate(${to.x} ${to.y}) rotate(${angle}) translate(0 -30)`;
  return svg("path", { d: "M-12-7l7 7-7 7M0-7l7 7-7 7", class: "way", transform });
}

export function wood({ outline, track, seats, homeRadius, halfWidth }: Geometry): SVGElement {
  const edge = { points: pointList(outline) };
  const corners = seats.map(({ base, branch, home, homeHoles, safeZone }, color) => {
    const lane = [...track.slice(branch, branch + 1), ...safeZone];
    return svg(
      "g",
      { class: `color-${color}` },
      svg("polyline", { points: pointList(lane), class: "lane-entrance" }),
      svg("polyline", { points: pointList(safeZone), class: "lane" }),
      circle(home, homeRadius + 2, "home"),
      ...track.slice(base, base + 1).map((point) => circle(point, 17, "base")),
      arrow(track[base], track[base + 1]),
      ...[...safeZone, ...(homeHoles ?? [])].map(hole),
    );
  });
  return picture(
    halfWidth + RIM,
    "wood",
    svg("clipPath", { id: "outline" }, svg("polygon", edge)),
    svg("polygon", { ...edge, class: "top" }),
    svg("g", { "clip-path": "url(#outline)" }, grain(halfWidth)),
    svg("polygon", { ...edge, class: "rim" }),
    svg("polygon", { points: pointList(track), class: "groove" }),
    circle({ x: 0, y: 0 }, halfWidth * 0.28, "pit"),
    ...corners,
    ...track.map(hole),
  );
}
