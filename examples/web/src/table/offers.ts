/** The bar above the board: an offer that waits for answers, or the way back to a seat. */
import { button, fill, html, type Child } from "../dom";
import type { Action } from "../link/protocol";
import { preferences } from "../preferences";
import { strings } from "../strings";
import { can, type State } from "./state";

export class Offers {
  readonly element = html("div", { class: "offers", role: "alert", "data-keeps-focus": true });
  #state: State | null = null;
  #key = "";

  constructor(private readonly send: (action: Action, state: State) => void) {}

  show(state: State): void {
    this.#state = state;
    const { offer } = state.news.table;
    const answers = (["accept", "decline", "return"] as const).filter((each) => can(state, each));
    const key = JSON.stringify([offer?.kind, offer?.by, answers, preferences.language]);
    if (key === this.#key) return;
    this.#key = key;
    const content = this.#content(state);
    fill(this.element, content.length > 0 && html("div", { class: "offer sudden" }, ...content));
  }

  #content(state: State): Child[] {
    const words = strings();
    const { offer } = state.news.table;
    const answer = (action: "accept" | "decline" | "return", label: string) => {
      const send = () => this.#state && this.send(action, this.#state);
      const style = { class: action === "decline" ? null : "primary" };
      return can(state, action) && button(action, send, style, label);
    };
    if (can(state, "return"))
      return [html("p", {}, words.botHasSeat), answer("return", words.return)];
    if (!offer) return [];
    const isOwn = offer.by === state.news.to;
    const text = isOwn
      ? words.offered[offer.kind]
      : words.offers[offer.kind](state.company.nameOf(offer.by));
    const no = answer("decline", isOwn ? words.withdraw : words.decline);
    return [html("p", {}, text), no, answer("accept", words.accept)];
  }
}
