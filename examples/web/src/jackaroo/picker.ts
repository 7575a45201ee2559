/** A `Selection` with the short cuts that a player expects. */
import type { Card, Move, Selection, Tap, View } from "checkers-jackaroo/jackaroo";
import { keyOf } from "./places";

export class Picker {
  selection: Selection;
  /** The player's own taps. The selection also has those that were the only choice. */
  #taps: Tap[] = [];

  constructor(readonly view: View) {
    this.selection = view.selection();
  }

  card(): Card | null {
    const [first] = this.#taps;
    return typeof first === "object" && "card" in first ? first.card : null;
  }

  /** Gives the move once it is ready. If the tap is refused this throws, and nothing changes. */
  tap(tap: Tap): Move | null {
    const isTap = (other: Tap | undefined) => other !== undefined && keyOf(other) === keyOf(tap);
    if (this.selection.choices().some(isTap)) return this.#replay([...this.#taps, tap]);
    if (typeof tap === "object" && "card" in tap) {
      return this.#replay(tap.card === this.card() ? [] : [tap]);
    }
    if (isTap(this.#taps.at(-1))) return this.#replay(this.#taps.slice(0, -1));
    if (isTap(this.selection.taps().at(-1))) {
      // The marble was taken up for the player, so a tap on it means "go".
      const [only, other] = this.selection.choices();
      return only && !other ? this.#replay([...this.#taps, only]) : null;
    }
    return this.#replay(this.#wouldSwitchMarble(tap) ? this.#instead(tap) : [...this.#taps, tap]);
  }

  back(): void {
    this.#replay(this.#taps.slice(0, -1));
  }

  #instead(tap: Tap): Tap[] {
    return [...this.#taps.slice(0, -1), tap];
  }

  #wouldSwitchMarble(tap: Tap): boolean {
    const stage = this.selection.stage();
    if (stage !== "destination" && stage !== "other_marble") return false;
    const choices = this.#selectionAfter(this.#taps.slice(0, -1)).choices();
    return choices.some((choice) => keyOf(choice) === keyOf(tap));
  }

  #replay(taps: Tap[]): Move | null {
    this.selection = this.#selectionAfter(taps);
    this.#taps = taps;
    return this.selection.move();
  }

  #selectionAfter(taps: Tap[]): Selection {
    const selection = this.view.selection();
    for (const tap of taps) {
      selection.tap(tap);
      // A marble that is the only choice is taken up at once.
      const [only, other] = selection.choices();
      const stage = selection.stage();
      const asksForMarble =
        stage === "use" || (typeof stage === "object" && "restOfSeven" in stage);
      if (asksForMarble && typeof only === "object" && !other) selection.tap(only);
    }
    return selection;
  }
}
