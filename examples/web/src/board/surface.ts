/** A game of checkers or draughts on the screen. */
import { button, fill, html, svg } from "../dom";
import { leadFocus } from "../focus";
import { strings } from "../strings";
import { picture, trail } from "../surface/drawing";
import { animate, hops, translation } from "../surface/motion";
import { plate } from "../surface/plate";
import { Spots, type Spot } from "../surface/spots";
import type { Host, Scene, Surface } from "../surface/surface";
import type { BoardGame, BoardMessages, PlacedPiece, Selection, Snapshot, Square } from "./kit";
import { Layout, SQUARE } from "./layout";
import { colorOf, piece } from "./piece";

const HOP_MS = 300;

interface BoardScene extends Scene {
  game: BoardGame;
  messages: BoardMessages;
}

interface Shown {
  scene: BoardScene;
  snapshot: Snapshot;
  layout: Layout;
  selection: Selection | null;
}

export class BoardSurface implements Surface {
  readonly board = html("div", { class: "board chequered", dir: "ltr" });
  readonly tray = html("div", { class: "actions" });
  readonly #spots = new Spots(() => this.back());
  #wood: { key: string; element: SVGElement } | null = null;
  #shown: Shown | null = null;
  #pieces = new Map<Square, SVGElement>();

  constructor(private readonly host: Host) {}

  show(scene: BoardScene): void {
    const mover = scene.game.playerToMove() ?? scene.facing;
    const snapshot = scene.game.snapshot(mover);
    const layout = new Layout(snapshot.size, colorOf(scene.facing) === "black");
    const selection = scene.takesTaps ? scene.game.view(mover).selection() : null;
    this.#shown = { scene, snapshot, layout, selection };
    this.#draw(this.#shown);
  }

  async showMove(scene: BoardScene): Promise<void> {
    const tapped = this.#shown?.selection?.taps() ?? [];
    this.show(scene);
    const move = this.#shown?.snapshot.lastMove;
    if (!this.#shown || !move) return;
    const { layout, snapshot } = this.#shown;
    // A player who tapped a capture hop by hop has seen all but the last.
    const seen = snapshot.squares.filter(({ square }) => square === tapped.at(-2));
    const path = seen.length > 0 ? [...seen, ...move.path.slice(-1)] : move.path;
    const duration = (path.length - 1) * HOP_MS;
    const mover = this.#pieces.get(path.at(-1)?.square ?? "");
    const layer = this.board.querySelector(".pieces");
    const fading = move.victims.map((victim, index) => {
      const ghost = this.#place(victim, layout);
      ghost.style.opacity = "0";
      layer?.append(ghost);
      const delay = Math.min(duration, (index + 0.7) * HOP_MS);
      return animate(ghost, [{ opacity: 1 }, { opacity: 0 }], HOP_MS, delay);
    });
    if (mover) layer?.append(mover);
    const crown = move.crowns ? mover?.querySelector(".crown") : null;
    await Promise.all([
      ...fading,
      animate(mover, hops(path.map(layout.pointOf), fading.length ? 1.3 : 1.08), duration),
      animate(crown, [{ opacity: 0, scale: 3 }, {}], HOP_MS, duration),
    ]);
  }

  back(): void {
    if (this.#shown?.selection?.back()) this.#draw(this.#shown);
  }

  #tap(square: Square): void {
    const shown = this.#shown;
    if (!shown?.selection) return;
    const { selection, scene, snapshot } = shown;
    const taps = selection.taps();
    const isChoice = selection.choices().includes(square);
    if (!isChoice && square === taps.at(-1)) return this.back();

    const mover = scene.game.playerToMove() ?? scene.facing;
    const color = snapshot.pieces.find(({ at }) => at.square === square)?.color;
    const switches = !isChoice && color === colorOf(mover);
    const next = switches ? scene.game.view(mover).selection() : selection;
    let move;
    try {
      move = next.tap(square);
    } catch (error) {
      return this.host.refuse(error);
    }
    shown.selection = next;
    if (move !== null) return this.host.play(move);
    this.#draw(shown);
    const hop = [taps.at(-1), square].flatMap((end) =>
      snapshot.squares.filter((cell) => cell.square === end).map(shown.layout.pointOf),
    );
    if (next.taps().length > 1) void animate(this.#pieces.get(square), hops(hop, 1.3), HOP_MS);
  }

  #place({ at, color, king }: PlacedPiece, layout: Layout): SVGElement {
    const element = piece(color, king);
    element.style.transform = translation(layout.pointOf(at));
    return element;
  }

  #draw(shown: Shown): void {
    const { scene, snapshot, layout, selection } = shown;
    const taps = selection?.taps() ?? [];
    const reached = snapshot.squares.find(({ square }) => square === taps.at(-1));
    const pieces = snapshot.pieces.map((placed) =>
      reached && placed.at.square === taps[0] ? { ...placed, at: reached } : placed,
    );
    this.#pieces = new Map(pieces.map((each) => [each.at.square, this.#place(each, layout)]));
    const begun = snapshot.legalMoves.find(({ path }) =>
      taps.every((square, index) => path[index]?.square === square),
    );
    for (const { at } of begun?.victims.slice(0, Math.max(0, taps.length - 1)) ?? []) {
      this.#pieces.get(at.square)?.classList.add("jumped");
    }

    const key = `${scene.game.rules()} ${scene.facing}`;
    if (this.#wood?.key !== key) this.#wood = { key, element: layout.emptyBoard(snapshot) };
    const hint = snapshot.legalMoves.find(({ move }) => move === scene.hint);
    const marks = snapshot.lastMove?.path.map((cell) => layout.tile(cell, "last-move")) ?? [];
    const drawing = picture(
      layout.halfWidth,
      "drawing",
      ...marks,
      svg("g", { class: "pieces" }, ...this.#pieces.values()),
      hint ? trail(hint.path.map(layout.pointOf), 44, "hint") : null,
    );
    this.#spots.show(this.#spotsOf(shown, pieces), layout.halfWidth, strings().board);
    fill(this.board, this.#wood.element, drawing, this.#spots.element, ...this.#plates(shown));

    const words = strings();
    fill(this.tray, taps.length > 1 && button("back", () => this.back(), {}, words.back));
    if (!selection) return;
    const first = snapshot.huffable?.length ? words.chooseHuff : words.choosePiece;
    this.host.prompt([first, words.chooseSquare][taps.length] ?? words.keepJumping);
    leadFocus(this.#spots.firstLit());
  }

  #plates({ scene, snapshot }: Shown): HTMLElement[] {
    return scene.game.players().map((player) => {
      const count = snapshot.pieces.filter(({ color }) => color === colorOf(player)).length;
      const label = { class: "count", role: "img", "aria-label": strings().pieces(count) };
      const element = plate(scene, player, html("span", label, String(count)));
      element.classList.add(player === scene.facing ? "near" : "far");
      return element;
    });
  }

  #spotsOf({ scene, snapshot, layout, selection }: Shown, pieces: PlacedPiece[]): Spot[] {
    const words = strings();
    const choices = selection?.choices() ?? [];
    const chosen = selection?.taps().at(-1);
    const spots = snapshot.squares.map((cell): Spot => {
      const { square } = cell;
      const on = pieces.find(({ at }) => at.square === square);
      const what = on && scene.messages.piece(on.king ? { king: on.color } : { man: on.color });
      const state = choices.includes(square) ? "lit" : square === chosen ? "chosen" : "plain";
      return {
        ...layout.pointOf(cell),
        key: `square-${square}`,
        size: SQUARE,
        label: words.list([String(square), what ?? words.empty, words.states[state]]),
        state,
        tap: () => this.#tap(square),
      };
    });
    return spots.sort((a, b) => a.y - b.y || a.x - b.x);
  }
}
