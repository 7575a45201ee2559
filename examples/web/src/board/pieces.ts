/** The pieces on the board, and their travels. */
import { svg } from "../dom";
import { animate, hops, translation } from "../surface/motion";
import type { MoveEffects, PlacedPiece, PlacedSquare, Square } from "./kit";
import type { Layout } from "./layout";
import { piece } from "./piece";

export const HOP_MS = 300;

export class Pieces {
  readonly element: SVGElement;
  readonly #standing: Map<Square, SVGElement>;

  /** Those that have been `jumped` are faint, and lie under a king that comes back their way. */
  constructor(
    private readonly layout: Layout,
    standing: PlacedPiece[],
    jumped: PlacedPiece[],
  ) {
    const faint = jumped.map((each) => this.#place(each));
    for (const element of faint) element.classList.add("jumped");
    this.#standing = new Map(standing.map((each) => [each.at.square, this.#place(each)]));
    this.element = svg("g", { class: "pieces" }, ...faint, ...this.#standing.values());
  }

  on(square: Square): SVGElement | undefined {
    return this.#standing.get(square);
  }

  /** Brings the piece of `move` along `path`, which is all of its way or the end of it. */
  async travel(move: MoveEffects, path: PlacedSquare[]): Promise<void> {
    const duration = (path.length - 1) * HOP_MS;
    const isWhole = path.length === move.path.length;
    const fading = move.victims.map((victim, index) => {
      const ghost = this.#place(victim);
      ghost.style.opacity = "0";
      this.element.prepend(ghost);
      const delay = Math.min(duration, (index + 0.7) * HOP_MS);
      return animate(ghost, [{ opacity: isWhole ? 1 : 0.35 }, { opacity: 0 }], HOP_MS, delay);
    });
    const mover = this.on(path.at(-1)?.square ?? "");
    if (mover) this.element.append(mover);
    // A man that has passed the far row and left it again wears its crown from there on.
    const farRow = move.color === "white" ? 0 : this.layout.size - 1;
    const crownedAt = path.findLastIndex(({ row }) => row === farRow);
    const isNew = move.crowns && crownedAt >= (path.length > 1 ? 1 : 0);
    const crown = isNew ? mover?.querySelector(".crown") : null;
    const frames = hops(path.map(this.layout.pointOf), fading.length ? 1.3 : 1.08);
    await Promise.all([
      ...fading,
      duration > 0 && animate(mover, frames, duration),
      animate(crown, [{ opacity: 0, scale: 3 }, {}], HOP_MS, crownedAt * HOP_MS),
    ]);
  }

  #place({ at, color, king }: PlacedPiece): SVGElement {
    const element = piece(color, king);
    element.style.transform = translation(this.layout.pointOf(at));
    return element;
  }
}
