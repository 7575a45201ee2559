import type { Color } from "checkers-jackaroo/checkers";
import { svg } from "../dom";
import { circle, picture } from "../surface/drawing";

const CROWN = "M-19 12l-4-24 13 10 10-17 10 17 13-10-4 24z";

export function colorOf(player: number): Color {
  return player === 0 ? "black" : "white";
}

/** A turned wooden piece for a square 100 wide, round the origin. */
export function piece(color: Color, isKing: boolean): SVGElement {
  const middle = { x: 0, y: -2 };
  return svg(
    "g",
    { class: `piece ${color}` },
    circle({ x: 2, y: 7 }, 40, "shadow"),
    circle({ x: 0, y: 4 }, 39, "edge"),
    circle(middle, 39, "top"),
    circle(middle, 30, "groove"),
    circle(middle, 20, "groove"),
    circle(middle, 39, "sheen"),
    isKing && svg("path", { d: CROWN, class: "crown" }),
  );
}

export function pieceBadge(player: number, isKing = false): SVGElement {
  return picture(48, "badge", piece(colorOf(player), isKing));
}
