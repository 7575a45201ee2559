/** Playing cards, and the hand. */
import type { Card, CardFace, Rules } from "checkers-jackaroo/jackaroo";
import { Messages } from "checkers-jackaroo/jackaroo/messages";
import { fill, html, setAttributes } from "../dom";
import { followArrows } from "../focus";
import { preferences } from "../preferences";
import { strings } from "../strings";
import { animate } from "../surface/motion";

const SUITS = { spades: "♠", hearts: "♥", diamonds: "♦", clubs: "♣" };
const LETTERS: Record<number, string> = { 1: "A", 11: "J", 12: "Q", 13: "K" };
/** Asks for the plain symbol, where a phone would draw an emoji. */
const AS_TEXT = "\uFE0E";

/** The face of a card, with a line for each of its `uses`. */
export function cardFace({ rank, suit }: CardFace, uses: string[] = []): HTMLElement {
  const symbol = SUITS[suit] + AS_TEXT;
  const index = [html("b", {}, LETTERS[rank] ?? String(rank)), html("i", {}, symbol)];
  const lines = uses.map((use) => html("span", { dir: "auto" }, use));
  return html(
    "span",
    { class: `face ${suit}`, dir: "ltr", "aria-hidden": "true" },
    html("span", { class: "index" }, ...index),
    html("span", { class: "pip" }, symbol),
    html("span", { class: "uses" }, ...lines),
  );
}

export interface HandState {
  cards: CardFace[];
  rules: Rules;
  messages: Messages;
  /** `null` while the player waits. */
  playable: Card[] | null;
  chosen: Card | null;
  hinted: Card | null;
}

export class Hand {
  readonly element = html("div", { class: "hand", role: "group" });
  #buttons = new Map<Card, HTMLElement>();
  /** The same messages as the table's, but short enough to print on a card. */
  #brief: Messages | null = null;

  constructor(private readonly tap: (card: Card) => void) {
    followArrows(this.element);
  }

  show(state: HandState): void {
    const { language } = preferences;
    if (this.#brief?.language() !== language) {
      this.#brief = new Messages(language, { catalogue: strings().cardFaces });
      this.#buttons.clear();
    }
    const brief = this.#brief;
    const buttons = state.cards.map((face, index): [Card, HTMLElement] => {
      const { card } = face;
      const button = this.#buttons.get(card) ?? this.#deal(face, index, state, brief);
      const isPlayable = state.playable?.includes(card);
      setAttributes(button, {
        class: `card${isPlayable ? " lit" : ""}${card === state.hinted ? " hinted" : ""}`,
        "aria-pressed": String(card === state.chosen),
        "aria-description": isPlayable === false && strings().cannotBePlayed,
        "data-dimmed": isPlayable === false,
      });
      return [card, button];
    });
    this.#buttons = new Map(buttons);
    this.element.ariaLabel = strings().hand;
    fill(this.element, ...this.#buttons.values());
  }

  #deal(face: CardFace, index: number, state: HandState, brief: Messages): HTMLElement {
    const { card } = face;
    const { messages, rules } = state;
    const label = `${messages.card(card)}: ${strings().list(messages.cardUses(card, rules))}`;
    const button = html(
      "button",
      { type: "button", "data-key": `card-${card}`, "aria-label": label, title: label },
      cardFace(face, brief.cardUses(card, rules)),
    );
    button.addEventListener("click", () => this.tap(card));
    const arrival = { opacity: 0, transform: "translateY(-70px) scale(0.6)", easing: "ease-out" };
    void animate(button, [arrival, {}], 280, index * 90);
    return button;
  }
}
