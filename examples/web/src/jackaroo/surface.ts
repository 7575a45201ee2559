/** A game of Jackaroo on the screen. */
import type { Game, MovePart, Snapshot, Tap } from "checkers-jackaroo/jackaroo";
import type { Messages } from "checkers-jackaroo/jackaroo/messages";
import { button, fill, html } from "../dom";
import { leadFocus } from "../focus";
import { strings } from "../strings";
import { circle, picture, trail } from "../surface/drawing";
import { animate } from "../surface/motion";
import { Spots, type Spot } from "../surface/spots";
import type { Host, Scene, Surface } from "../surface/surface";
import { Hand } from "./cards";
import { piles, plates } from "./furniture";
import { MARBLE_RADIUS } from "./marble";
import { afterPart, Marbles } from "./marbles";
import { Picker } from "./picker";
import { keyOf } from "./places";
import { spotsOf } from "./spots";
import { RIM, wood } from "./wood";

const THROW_MS = 320;

interface JackarooScene extends Scene {
  game: Game;
  messages: Messages;
}

interface Shown {
  scene: JackarooScene;
  snapshot: Snapshot;
  picker: Picker | null;
}

/** The first half of a 7, once it has been tapped. */
function firstPart({ snapshot, picker }: Shown): MovePart | undefined {
  const CARD_MARBLE_AND_GOAL = 3;
  const taps = picker?.selection.taps().map(keyOf) ?? [];
  if (taps.length < CARD_MARBLE_AND_GOAL) return undefined;
  const begun = snapshot.legalMoves.find((move) =>
    move.taps.slice(0, CARD_MARBLE_AND_GOAL).every((tap, index) => keyOf(tap) === taps[index]),
  );
  return begun?.kind === "split" ? begun.parts[0] : undefined;
}

export class JackarooSurface implements Surface {
  readonly #actions = html("div", { class: "actions" });
  readonly #hand = new Hand((card) => this.#tap({ card }));
  readonly #spots = new Spots((point) => {
    const place = this.#shown?.picker?.view.placeAt({ x: point.x | 0, y: point.y | 0 });
    if (place) this.#tap({ place });
  });
  readonly board = html("div", { class: "board jackaroo", dir: "ltr" });
  readonly tray = html("div", { class: "cards" }, this.#hand.element, this.#actions);
  #wood: { facing: number; element: SVGElement } | null = null;
  #marbles = new Marbles([]);
  #shown: Shown | null = null;

  constructor(private readonly host: Host) {}

  show(scene: JackarooScene): void {
    const { game, facing, takesTaps } = scene;
    const picker = takesTaps ? new Picker(game.view(facing)) : null;
    this.#shown = { scene, snapshot: game.snapshot(facing), picker };
    this.#draw(this.#shown);
  }

  async showMove(scene: JackarooScene): Promise<void> {
    const partsSeen = this.#shown && firstPart(this.#shown) ? 1 : 0;
    this.show(scene);
    const move = this.#shown?.snapshot.lastMove;
    if (!move) return;
    const { x = 0, y = 0 } = this.#shown?.snapshot.board.seats[move.player]?.home ?? {};
    const corner = `${Math.sign(x) * 250}% ${Math.sign(y) * 200}%`;
    const thrown = { translate: corner, rotate: "-50deg", opacity: 0, easing: "ease-out" };
    await Promise.all([
      animate(this.board.querySelector(".played"), [thrown, {}], THROW_MS),
      this.#marbles.travel(move.parts.slice(partsSeen), move.kind === "swap", THROW_MS / 2),
    ]);
  }

  back(): void {
    if (!this.#shown?.picker) return;
    this.#shown.picker.back();
    this.#draw(this.#shown);
  }

  #tap(tap: Tap): void {
    const shown = this.#shown;
    if (!shown?.picker) return;
    const wasSplit = firstPart(shown) !== undefined;
    let move;
    try {
      move = shown.picker.tap(tap);
    } catch (error) {
      return this.host.refuse(error);
    }
    if (move !== null) return this.host.play(move);
    this.#draw(shown);
    const part = firstPart(shown);
    if (part && !wasSplit) void this.#marbles.travel([part], false);
  }

  #draw(shown: Shown): void {
    const { scene, snapshot, picker } = shown;
    const { facing, messages } = scene;
    const part = firstPart(shown);
    const pieces = part ? afterPart(snapshot, part) : snapshot.pieces;
    const hint = snapshot.legalMoves.find(({ move }) => move === scene.hint);
    const halfWidth = snapshot.board.halfWidth + RIM;
    const lastParts = part ? [part] : (snapshot.lastMove?.parts ?? []);
    const shields = snapshot.protected.filter(
      ({ x, y }) => x !== part?.from.x || y !== part.from.y,
    );

    if (this.#wood?.facing !== facing) this.#wood = { facing, element: wood(snapshot.board) };
    this.#marbles = new Marbles(pieces);
    const drawing = picture(
      halfWidth,
      "drawing",
      ...lastParts.map(({ path }) => trail(path, MARBLE_RADIUS + 5, "last")),
      ...shields.map((cell) => circle(cell, MARBLE_RADIUS + 4, "shield")),
      ...(hint?.parts ?? []).map(({ path }) => trail(path, MARBLE_RADIUS + 6, "hint")),
      this.#marbles.element,
    );
    const spots = spotsOf(scene.match, snapshot, pieces, picker?.selection, (place) =>
      this.#tap({ place }),
    );
    this.#spots.show(spots, halfWidth, strings().board);
    const furniture = [piles(snapshot, messages), ...plates(scene, snapshot)];
    fill(this.board, this.#wood.element, drawing, ...furniture, this.#spots.element);

    this.#hand.show({
      cards: scene.showsHand ? snapshot.hand : [],
      rules: snapshot.rules,
      messages,
      // Unlike `playableCards`, this has the cards that can only be thrown away.
      playable: picker && snapshot.legalMoves.flatMap(({ card }) => card?.card ?? []),
      chosen: picker?.card() ?? null,
      hinted: hint?.card?.card ?? null,
    });
    fill(this.#actions, ...(picker ? this.#buttons(picker, snapshot, spots) : []));
    if (picker) this.#ask(shown, picker);
  }

  #buttons(picker: Picker, { burnDue }: Snapshot, spots: Spot[]): HTMLElement[] {
    const words = strings();
    const labels = { ...words.taps, ...(burnDue && { discard: words.burnThis }) };
    const uses = picker.selection
      .choices()
      .filter((tap) => typeof tap === "string")
      .map((tap) => button(tap, () => this.#tap(tap), { class: "primary lit" }, labels[tap]));
    // The goals of a 7 lie too close together for some fingers, so each has a button too.
    const goals = spots.filter(({ text }) => text).sort((a, b) => Number(a.text) - Number(b.text));
    const counts = goals.map(({ text = "", label, tap }) =>
      button(`steps-${text}`, tap, { class: "count", "aria-label": label }, text),
    );
    const back = picker.card() ? [button("back", () => this.back(), {}, words.back)] : [];
    return [...uses, ...(counts.length > 1 ? counts : []), ...back];
  }

  #ask({ scene: { messages }, snapshot }: Shown, picker: Picker): void {
    const words = strings();
    const card = picker.card();
    const isStuck = snapshot.legalMoves.every(({ parts, burns }) => !parts[0] && burns === null);
    if (snapshot.burnDue) this.host.prompt(words.mustBurn);
    else if (isStuck) this.host.prompt(words.noPlay);
    else {
      const uses = card ? words.list(messages.cardUses(card, snapshot.rules)) : undefined;
      const { selection } = picker;
      const asksOnlyForMarble = selection.stage() === "use" && !this.#actions.querySelector(".lit");
      this.host.prompt(asksOnlyForMarble ? words.chooseMarble : messages.stage(selection), uses);
    }
    const lit = (parent: Element) => parent.querySelector<HTMLElement>(".lit");
    leadFocus(this.#spots.firstLit() ?? lit(this.#actions) ?? lit(this.#hand.element));
  }
}
