/** Where the squares lie on the screen, and the empty board. */
import type { Point } from "checkers-jackaroo/jackaroo";
import { svg } from "../dom";
import { grain, picture } from "../surface/drawing";
import type { PlacedSquare, Snapshot } from "./kit";

export const SQUARE = 100;
const FRAME = 18;

type Cell = Pick<PlacedSquare, "row" | "column">;

export class Layout {
  readonly halfWidth: number;

  constructor(
    readonly size: number,
    /** Whether Black sits at the bottom. */
    private readonly isTurned: boolean,
  ) {
    this.halfWidth = (size * SQUARE) / 2 + FRAME;
  }

  readonly pointOf = ({ row, column }: Cell): Point => {
    const along = (index: number) => (index - (this.size - 1) / 2) * SQUARE;
    const sign = this.isTurned ? -1 : 1;
    return { x: sign * along(column), y: sign * along(row) };
  };

  tile(cell: Cell, classes: string): SVGElement {
    const { x, y } = this.pointOf(cell);
    const corner = { x: x - SQUARE / 2, y: y - SQUARE / 2 };
    return svg("rect", { ...corner, width: SQUARE, height: SQUARE, class: classes });
  }

  emptyBoard({ squares }: Snapshot): SVGElement {
    const square = (half: number, classes: string, rx = 0) =>
      svg("rect", { x: -half, y: -half, width: 2 * half, height: 2 * half, rx, class: classes });
    // Where every square is played on, as in Turkish draughts, the board is still chequered.
    const usesAll = squares.length === this.size ** 2;
    const dark = squares.filter(({ row, column }) => !usesAll || (row + column) % 2 === 1);
    return picture(
      this.halfWidth,
      "wood",
      square(this.halfWidth, "frame", FRAME),
      square(this.halfWidth - FRAME, "light"),
      ...dark.map((cell) => this.tile(cell, "dark")),
      grain(this.halfWidth - FRAME),
      square(this.halfWidth - FRAME + 2, "inlay"),
    );
  }
}
