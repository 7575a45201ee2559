/** The marbles on the board, and their travels. */
import type { MovePart, Place, PlacedPiece, Snapshot } from "checkers-jackaroo/jackaroo";
import { svg } from "../dom";
import { animate, hops, translation } from "../surface/motion";
import { marble } from "./marble";
import { isSamePlace } from "./places";

const STEP_MS = 105;
const LEAP_MS = 450;

/** The marbles as they stand after the first half of a 7, which the game has not yet played. */
export function afterPart({ pieces, board }: Snapshot, part: MovePart): PlacedPiece[] {
  const atHome = pieces.filter(({ at }) => "home" in at.place).map(({ color }) => color);
  return pieces.map((piece) => {
    const { at, color } = piece;
    if (isSamePlace(at.place, part.from.place)) return { color, at: part.to };
    if (!part.victims.some((victim) => isSamePlace(victim.at.place, at.place))) return piece;
    const hole = board.seats[color]?.homeHoles?.[atHome.filter((own) => own === color).length];
    atHome.push(color);
    return { color, at: { ...at, ...hole, place: { home: color } } };
  });
}

export class Marbles {
  readonly element = svg("g");
  readonly #drawn: (PlacedPiece & { element: SVGElement })[];

  constructor(pieces: PlacedPiece[]) {
    this.#drawn = pieces.map((piece) => ({ ...piece, element: marble(piece.color) }));
    for (const { at, element } of this.#drawn) {
      element.style.transform = translation(at);
      this.element.append(element);
    }
  }

  on(place: Place): SVGElement | undefined {
    return this.#drawn.findLast(({ at }) => isSamePlace(at.place, place))?.element;
  }

  /**
   * Brings the marbles of `parts` to where they are drawn, in turn or `together`. The first is
   * there already if it `wasDropped` there.
   */
  async travel(
    parts: MovePart[],
    { together = false, delay = 0, wasDropped = false },
  ): Promise<void> {
    const unmoved = [...this.#drawn];
    const take = ({ at, color }: PlacedPiece) => {
      const index = unmoved.findLastIndex(
        (drawn) => drawn.color === color && isSamePlace(drawn.at.place, at.place),
      );
      const [taken] = index < 0 ? [] : unmoved.splice(index, 1);
      // The last one drawn passes over the others.
      if (taken) this.element.append(taken.element);
      return taken;
    };
    const journeys = [];
    for (const [index, { color, to, path, victims }] of parts.entries()) {
      const isLeap = path.length === 2;
      const way = isLeap ? LEAP_MS : (path.length - 1) * STEP_MS;
      const duration = wasDropped && index === 0 ? 0 : way;
      for (const victim of victims) {
        const home = take({ ...victim, at: { ...victim.at, place: { home: victim.color } } });
        const step = path.findLastIndex(({ place }) => isSamePlace(place, victim.at.place));
        const hit = delay + (duration * step) / (path.length - 1);
        if (home) journeys.push(animate(home.element, hops([victim.at, home.at], 2), LEAP_MS, hit));
      }
      const mover = take({ color, at: to });
      const frames = hops(path, isLeap ? 1.6 : 1.25);
      if (duration > 0) journeys.push(animate(mover?.element, frames, duration, delay));
      if (!together) delay += duration;
    }
    await Promise.all(journeys);
  }
}
