/** A game of Jackaroo on the screen. */
import type { MoveEffects, MovePart, Snapshot, Tap, View } from "checkers-jackaroo/jackaroo";
import type { Messages } from "checkers-jackaroo/jackaroo/messages";
import { button, fill, html } from "../dom";
import { leadFocus } from "../focus";
import { strings } from "../strings";
import { circle, picture, trail } from "../surface/drawing";
import { animate } from "../surface/motion";
import { asGameError, type Refusal } from "../surface/refusal";
import { Spots, type Spot } from "../surface/spots";
import type { Host, Scene, Surface } from "../surface/surface";
import { Tip } from "../surface/tip";
import { Hand } from "./cards";
import { piles, plates } from "./furniture";
import { isAllAtHome, mostNeededFirst } from "./lessons";
import { MARBLE_RADIUS } from "./marble";
import { afterPart, Marbles } from "./marbles";
import { Picker } from "./picker";
import { locate, moveBegunBy, turnedTo } from "./places";
import { spotsOf } from "./spots";
import { placesOfParts, placesOfRefusal, tags } from "./tags";
import { RIM, wood } from "./wood";

const THROW_MS = 320;

interface JackarooScene extends Scene {
  snapshot: Snapshot;
  view: View | null;
  mark: MoveEffects | null;
}

interface Shown {
  scene: JackarooScene;
  snapshot: Snapshot;
  messages: Messages;
  picker: Picker | null;
  refusal: Refusal | null;
  /** How the move in hand was finished, once it has been sent. */
  sentBy: "tap" | "drop" | null;
}

/** The first half of a 7, once it has been tapped. */
function firstPart({ snapshot, picker }: Shown): MovePart | undefined {
  const CARD_MARBLE_AND_GOAL = 3;
  const taps = picker?.selection.taps() ?? [];
  const begun = taps.length < CARD_MARBLE_AND_GOAL ? undefined : moveBegunBy(snapshot, taps);
  return begun?.kind === "split" ? begun.parts[0] : undefined;
}

export class JackarooSurface implements Surface {
  readonly #actions = html("div", { class: "actions" });
  readonly #hand = new Hand((card) => this.#tap({ card }));
  readonly #tip = new Tip();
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
    const { view, facing, company } = scene;
    const kept = view && view === this.#shown?.scene.view ? this.#shown : null;
    const begun = kept ?? { picker: view && new Picker(view), refusal: null, sentBy: null };
    const snapshot = turnedTo(facing, scene.snapshot);
    this.#shown = { ...begun, scene, snapshot, messages: company.messages as Messages };
    this.#draw(this.#shown);
  }

  async showMove(scene: JackarooScene): Promise<void> {
    const sentBy = this.#shown?.sentBy;
    const partsSeen = sentBy && this.#shown && firstPart(this.#shown) ? 1 : 0;
    this.show(scene);
    const move = this.#shown?.snapshot.lastMove;
    if (!move) return;
    const { x = 0, y = 0 } = this.#shown?.snapshot.board.seats[move.player]?.home ?? {};
    const corner = `${Math.sign(x) * 250}% ${Math.sign(y) * 200}%`;
    const thrown = { translate: corner, rotate: "-50deg", opacity: 0, easing: "ease-out" };
    const together = move.kind === "swap";
    const manner = { together, delay: THROW_MS / 2, wasDropped: sentBy === "drop" };
    await Promise.all([
      animate(this.board.querySelector(".played"), [thrown, {}], THROW_MS),
      this.#marbles.travel(move.parts.slice(partsSeen), manner),
    ]);
  }

  back(): void {
    const shown = this.#shown;
    if (!shown?.picker || shown.sentBy) return;
    shown.picker.back();
    shown.refusal = null;
    this.#draw(shown);
  }

  #tap(tap: Tap, wasDropped = false): void {
    const shown = this.#shown;
    if (!shown?.picker || shown.sentBy) return;
    const wasSplit = firstPart(shown) !== undefined;
    let move;
    try {
      move = shown.picker.tap(tap);
    } catch (error) {
      shown.refusal = this.#refusalOf(tap, error, shown);
      return this.#draw(shown);
    }
    shown.refusal = null;
    if (move !== null) {
      shown.sentBy = wasDropped ? "drop" : "tap";
      return this.host.play(move);
    }
    this.#draw(shown);
    const part = firstPart(shown);
    if (part && !wasSplit) void this.#marbles.travel([part], { wasDropped });
  }

  #refusalOf(tap: Tap, thrown: unknown, { refusal: earlier, messages }: Shown): Refusal {
    const error = asGameError(thrown);
    if (typeof tap === "string") return { error, wasPick: false };
    if ("card" in tap) return { error, wasPick: true, subject: messages.card(tap.card) };
    const wasPick = this.#marbles.on(tap.place) !== undefined;
    const followsUp = earlier?.wasPick && (!wasPick || error.code === "card_due");
    return followsUp ? earlier : { error, wasPick };
  }

  #draw(shown: Shown): void {
    const { scene, snapshot, messages, refusal } = shown;
    const { facing, company, mark } = scene;
    const picker = shown.sentBy ? null : shown.picker;
    const part = firstPart(shown);
    const pieces = part ? afterPart(snapshot, part) : snapshot.pieces;
    const halfWidth = snapshot.board.halfWidth + RIM;
    const lastParts = part ? [part] : (snapshot.lastMove?.parts ?? []);
    const shields = snapshot.protected.filter(
      ({ x, y }) => x !== part?.from.x || y !== part.from.y,
    );
    // A move of the list may have been told to a seat that sees the board another way up.
    const marked = (mark?.parts ?? []).map(({ path }) =>
      path.map(({ place }) => locate(snapshot.board, place)),
    );
    const blamed = placesOfRefusal(refusal, snapshot);

    if (this.#wood?.facing !== facing) this.#wood = { facing, element: wood(snapshot.board) };
    const marbles = (this.#marbles = new Marbles(pieces));
    const drawing = picture(
      halfWidth,
      "drawing",
      ...lastParts.map(({ path }) => trail(path, MARBLE_RADIUS + 5, "last")),
      ...shields.map((cell) => circle(cell, MARBLE_RADIUS + 4, "shield")),
      ...marked.map((path) => trail(path, MARBLE_RADIUS + 6, "hint")),
      marbles.element,
      ...blamed.map((place) => circle(locate(snapshot.board, place), MARBLE_RADIUS + 5, "blamed")),
    );
    const spots = spotsOf({ company, snapshot, pieces, marbles }, picker?.selection, (place, how) =>
      this.#tap({ place }, how),
    );
    this.#spots.show(spots, halfWidth, strings().board);
    // The last move is told under the prompt until a card is chosen.
    const told = mark?.parts ?? (picker?.card() ? [] : lastParts);
    const numbers = tags(refusal ? blamed : placesOfParts(told), snapshot, halfWidth);
    const furniture = [piles(snapshot, messages), ...plates(scene, snapshot), numbers];
    fill(this.board, this.#wood.element, drawing, ...furniture, this.#spots.element);

    this.#hand.show({
      cards: snapshot.hand,
      rules: snapshot.rules,
      messages,
      // Unlike `playableCards`, this has the cards that can only be thrown away.
      playable: picker && snapshot.legalMoves.flatMap(({ card }) => card?.card ?? []),
      chosen: picker?.card() ?? null,
      hinted: mark?.card?.card ?? null,
    });
    const buttons = picker ? this.#buttons(picker, snapshot, spots) : [];
    const tip = this.#tip.showing(mostNeededFirst(company.lessons, snapshot));
    fill(this.#actions, ...(buttons.length > 0 ? buttons : [tip]));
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
      button(`steps-${text}`, () => tap(false), { class: "count", "aria-label": label }, text),
    );
    const back = picker.card() ? [button("back", () => this.back(), {}, words.back)] : [];
    return [...uses, ...(counts.length > 1 ? counts : []), ...back];
  }

  #ask({ snapshot, messages, refusal }: Shown, picker: Picker): void {
    const words = strings();
    const card = picker.card();
    const isStuck = snapshot.legalMoves.every(({ parts, burns }) => !parts[0] && burns === null);
    if (snapshot.burnDue) this.host.prompt(words.mustBurn, words.howToBurn);
    else if (isStuck) {
      const mustFold = snapshot.legalMoves.some(({ kind }) => kind === "fold");
      const why = isAllAtHome(snapshot) ? `${words.lessons.fielding} ` : "";
      this.host.prompt(words.noPlay, why + (mustFold ? words.howToFold : words.howToDiscard));
    } else {
      const uses = card ? words.list(messages.cardUses(card, snapshot.rules)) : undefined;
      const { selection } = picker;
      const asksOnlyForMarble = selection.stage() === "use" && !this.#actions.querySelector(".lit");
      this.host.prompt(asksOnlyForMarble ? words.chooseMarble : messages.stage(selection), uses);
    }
    if (refusal) {
      const { error, subject } = refusal;
      const reason = messages.refusal(error);
      const isNamed = !subject || reason.includes(subject);
      return this.host.refuse(isNamed ? reason : words.labelled(subject, reason));
    }
    const lit = (parent: Element) => parent.querySelector<HTMLElement>(".lit");
    leadFocus(this.#spots.firstLit() ?? lit(this.#actions) ?? lit(this.#hand.element));
  }
}
