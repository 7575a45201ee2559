/** A game of checkers or draughts on the screen. */
import { button, fill, html, svg } from "../dom";
import { leadFocus } from "../focus";
import { strings } from "../strings";
import { picture, trail } from "../surface/drawing";
import { animate, hops } from "../surface/motion";
import { plate } from "../surface/plate";
import { asGameError, namedBy, type Refusal } from "../surface/refusal";
import { Spots, type Spot } from "../surface/spots";
import type { Host, Scene, Surface } from "../surface/surface";
import { Tip } from "../surface/tip";
import type { BoardMessages, MoveEffects, PlacedPiece, Selection, Snapshot, Square } from "./kit";
import { Layout, SQUARE } from "./layout";
import { colorOf } from "./piece";
import { HOP_MS, Pieces } from "./pieces";

/** More arrows than this would hide the board. */
const MAX_CAPTURES_DRAWN = 6;

interface BoardScene extends Scene {
  snapshot: Snapshot;
  view: { selection(): Selection } | null;
  mark: MoveEffects | null;
}

interface Shown {
  scene: BoardScene;
  layout: Layout;
  selection: Selection | null;
  refusal: Refusal | null;
  /** How the move in hand was finished, once it has been sent. */
  sentBy: "tap" | "drop" | null;
}

function movesBegunBy({ legalMoves }: Snapshot, taps: Square[]): MoveEffects[] {
  return legalMoves.filter(({ path }) => taps.every((tap, index) => path[index]?.square === tap));
}

/** The taps that lead to `square`, if just one move ends there. A capture need not be tapped hop by hop. */
function wayTo(square: Square, snapshot: Snapshot, taps: Square[]): Square[] {
  const moves = taps.length > 0 ? movesBegunBy(snapshot, taps) : [];
  const [only, other] = moves.filter(({ path }) => path.at(-1)?.square === square);
  return only && !other ? only.path.slice(taps.length).map((cell) => cell.square) : [square];
}

function isCaptureForced({ legalMoves }: Snapshot): boolean {
  return legalMoves.length > 0 && legalMoves.every(({ victims, huff }) => victims[0] && !huff);
}

export class BoardSurface implements Surface {
  readonly board = html("div", { class: "board chequered", dir: "ltr" });
  readonly tray = html("div", { class: "actions" });
  readonly #spots = new Spots(() => this.back());
  readonly #tip = new Tip();
  #wood: { key: string; element: SVGElement } | null = null;
  #shown: Shown | null = null;
  #pieces: Pieces | null = null;

  constructor(private readonly host: Host) {}

  show(scene: BoardScene): void {
    const layout = new Layout(scene.snapshot.size, colorOf(scene.facing) === "black");
    const kept = scene.view && scene.view === this.#shown?.scene.view ? this.#shown : null;
    const begun = kept ?? {
      selection: scene.view?.selection() ?? null,
      refusal: null,
      sentBy: null,
    };
    this.#shown = { ...begun, scene, layout };
    this.#draw(this.#shown);
  }

  async showMove(scene: BoardScene): Promise<void> {
    const { selection, sentBy } = this.#shown ?? {};
    const taps = sentBy && selection ? selection.taps() : [];
    this.show(scene);
    const { lastMove, squares } = scene.snapshot;
    if (!lastMove) return;
    // Its player has seen all but the last hop, by whichever route was tapped.
    const unseen = taps.slice(sentBy === "drop" ? -1 : -2);
    const rest = unseen.flatMap((tap) => squares.filter(({ square }) => square === tap));
    await this.#pieces?.travel(lastMove, sentBy ? rest : lastMove.path);
  }

  back(): void {
    const shown = this.#shown;
    if (!shown?.selection || shown.sentBy) return;
    shown.selection.back();
    shown.refusal = null;
    this.#draw(shown);
  }

  #tap(square: Square, wasDropped: boolean): void {
    const shown = this.#shown;
    if (!shown?.selection || !shown.scene.view || shown.sentBy) return;
    const { snapshot, view } = shown.scene;
    const taps = shown.selection.taps();
    const isChoice = shown.selection.choices().includes(square);
    if (!isChoice && square === taps.at(-1)) return this.back();

    const on = shown.selection.pieces().find(({ at }) => at.square === square);
    const isPick = taps.length === 0 || (!isChoice && on?.color === snapshot.toMove);
    if (isPick) shown.selection = view.selection();
    let move = null;
    try {
      for (const each of isPick || isChoice ? [square] : wayTo(square, snapshot, taps)) {
        move = shown.selection.tap(each);
      }
    } catch (error) {
      const refusal = { error: asGameError(error), wasPick: isPick && on !== undefined };
      if (on || !shown.refusal?.wasPick) shown.refusal = refusal;
      return this.#draw(shown);
    }
    shown.refusal = null;
    if (move !== null) {
      shown.sentBy = wasDropped ? "drop" : "tap";
      if (wasDropped) this.#draw(shown);
      return this.host.play(move);
    }
    this.#draw(shown);
    if (isPick || wasDropped) return;
    const ends = [taps.at(-1), square];
    const hop = ends.flatMap((end) => snapshot.squares.filter((cell) => cell.square === end));
    void animate(this.#pieces?.on(square), hops(hop.map(shown.layout.pointOf), 1.3), HOP_MS);
  }

  #draw(shown: Shown): void {
    const { scene, layout, selection } = shown;
    const { snapshot, company } = scene;
    const pieces = selection?.pieces() ?? snapshot.pieces;
    const stands = ({ at, color }: PlacedPiece) =>
      pieces.some((other) => other.at.square === at.square && other.color === color);
    const jumped = snapshot.pieces.filter(
      (each) => each.color !== snapshot.toMove && !stands(each),
    );
    this.#pieces = new Pieces(layout, pieces, jumped);

    const key = `${snapshot.rules} ${scene.facing}`;
    if (this.#wood?.key !== key) this.#wood = { key, element: layout.emptyBoard(snapshot) };
    const named = namedBy(shown.refusal);
    const blamed = snapshot.squares.filter(({ square }) => named.includes(square));
    const drawing = picture(
      layout.halfWidth,
      "drawing",
      ...(snapshot.lastMove?.path.map((cell) => layout.tile(cell, "last-move")) ?? []),
      ...blamed.map((cell) => layout.tile(cell, "blamed")),
      this.#pieces.element,
      svg("g", {}, ...this.#trails(shown)),
    );
    this.#spots.show(this.#spotsOf(shown, pieces), layout.halfWidth, strings().board);
    fill(this.board, this.#wood.element, drawing, this.#spots.element, ...this.#plates(scene));

    const isUnderWay = !shown.sentBy && (selection?.taps().length ?? 0) > 1;
    const back = isUnderWay && button("back", () => this.back(), {}, strings().back);
    fill(this.tray, back || this.#tip.showing(company.lessons));
    if (selection && !shown.sentBy) this.#ask(shown, selection);
  }

  #trails({ scene: { snapshot, mark }, layout, selection, sentBy }: Shown): SVGElement[] {
    const taps = selection?.taps() ?? [];
    const isDue = selection && !sentBy && isCaptureForced(snapshot);
    const captures = isDue ? movesBegunBy(snapshot, taps).slice(0, MAX_CAPTURES_DRAWN) : [];
    const ahead = captures.map(({ path }) => path.slice(Math.max(0, taps.length - 1)));
    return [
      ...ahead.map((path) => trail(path.map(layout.pointOf), 22, "forced")),
      ...(mark ? [trail(mark.path.map(layout.pointOf), 44, "hint")] : []),
    ];
  }

  #ask({ scene: { snapshot, company }, refusal }: Shown, selection: Selection): void {
    const words = strings();
    const isHuff = snapshot.huffable.length > 0;
    const steps = [isHuff ? words.chooseHuff : words.choosePiece, words.chooseSquare];
    const why = isHuff ? words.whyHuff : isCaptureForced(snapshot) ? words.mustCapture : undefined;
    this.host.prompt(steps[selection.taps().length] ?? words.keepJumping, why);
    if (refusal) this.host.refuse(company.messages.refusal(refusal.error));
    // One press huffs, so the focus waits to be brought there.
    else if (!isHuff) leadFocus(this.#spots.firstLit());
  }

  #plates(scene: BoardScene): HTMLElement[] {
    return scene.company.players.map((player) => {
      const count = scene.snapshot.pieces.filter(({ color }) => color === colorOf(player)).length;
      const label = { class: "count", role: "img", "aria-label": strings().pieces(count) };
      const element = plate(scene, player, html("span", label, String(count)));
      element.classList.add(player === scene.facing ? "near" : "far");
      return element;
    });
  }

  #spotsOf({ scene, layout, selection }: Shown, pieces: PlacedPiece[]): Spot[] {
    const words = strings();
    const messages = scene.company.messages as BoardMessages;
    const choices = selection?.choices() ?? [];
    const chosen = selection?.taps().at(-1);
    const spots = scene.snapshot.squares.map((cell): Spot => {
      const { square } = cell;
      const on = pieces.find(({ at }) => at.square === square);
      const what = on && messages.piece(on.king ? { king: on.color } : { man: on.color });
      const state = choices.includes(square) ? "lit" : square === chosen ? "chosen" : "plain";
      return {
        ...layout.pointOf(cell),
        key: `square-${square}`,
        name: String(square),
        size: SQUARE,
        label: words.list([String(square), what ?? words.empty, words.states[state]]),
        state,
        isRoomy: true,
        piece: this.#pieces?.on(square),
        tap: (wasDropped) => this.#tap(square, wasDropped),
      };
    });
    return spots.sort((a, b) => a.y - b.y || a.x - b.x);
  }
}
