/** What takes the place of the hand at the end of a game. */
import type { Player } from "checkers-jackaroo/jackaroo";
import { button, enable, fill, html } from "../dom";
import type { Action } from "../link/protocol";
import { sentence, strings } from "../strings";
import { animate } from "../surface/motion";
import type { Company } from "./company";
import { can, type State } from "./state";

type Send = (action: Action) => void;

/** Copies of the winners' pieces, which rain down the screen. */
function confetti(badges: Element[]): HTMLElement {
  const drops = Array.from({ length: 40 }, (_, index) => {
    const drop = html("span", {}, badges[index % badges.length]?.cloneNode(true) ?? null);
    drop.style.left = `${Math.random() * 100}%`;
    const start = {
      translate: "0 -110vh",
      rotate: `${Math.random() * 2 - 1}turn`,
      easing: "ease-in",
    };
    void animate(drop, [start, {}], 1200 + Math.random() * 900, index * 45);
    return drop;
  });
  return html("div", { class: "confetti", "aria-hidden": "true" }, ...drops);
}

/** It is made once for each ending, as news goes on coming after the end. */
export class EndPanel {
  readonly #fairness = new Map<number, boolean>();
  readonly #verdict = html("div", { role: "status" });
  #made: { key: string; company: Company; element: HTMLElement } | null = null;

  setFairness(game: number, isFair: boolean): void {
    this.#fairness.set(game, isFair);
  }

  of(state: State, own: Player | null, send: Send, review: () => void): HTMLElement {
    const { company, news, snapshot } = state;
    const key = JSON.stringify([news.table.game, news.ply, news.table.outcome, snapshot.ending]);
    if (this.#made?.key !== key || this.#made.company !== company) {
      this.#made = { key, company, element: this.#make(state, own, send, review) };
    }
    const again = this.#made.element.querySelector("[data-key=again]");
    if (again) enable(again, can(state, "ask_rematch"));
    const isFair = this.#fairness.get(news.table.game);
    const verdict = isFair
      ? html("p", { class: "fair" }, strings().fairDeals)
      : html("p", { class: "refusal" }, strings().unfairDeals);
    if (isFair === undefined) fill(this.#verdict);
    else if (!verdict.isEqualNode(this.#verdict.firstChild)) fill(this.#verdict, verdict);
    return this.#made.element;
  }

  #make(state: State, own: Player | null, send: Send, review: () => void): HTMLElement {
    const { company, news, snapshot } = state;
    const { kit, messages, players, people, teams } = company;
    const words = strings();
    const outcome = news.table.outcome ?? "no_result";
    const winners = players.filter(
      (player) => typeof outcome === "object" && teams[player] === outcome.win,
    );
    const isTriumph = own !== null && winners.includes(own);
    const badges = winners.map((player) => kit.badge(player));
    const result = messages.outcome(outcome);
    // A team's name comes isolated like a person's, and so `sentence` would give it no capital.
    const named = winners.length > 1 ? result.replace(/\p{L}/u, sentence) : sentence(result);
    const headline = isTriumph ? words.youWin : named;
    // An ending's text may begin with the result, which the headline has given.
    const reason = messages
      .ending(snapshot.ending)
      .replace(result, "")
      .replace(/^[\s\p{Cf}]*:\s*/u, "");
    const cheers = own === null ? winners.some((player) => people.includes(player)) : isTriumph;
    const again = button("again", () => send("ask_rematch"), { class: "primary" }, words.playAgain);
    return html(
      "div",
      { class: `panel end sudden${isTriumph ? " triumph" : ""}` },
      html(
        "div",
        { role: "alert" },
        html("h2", {}, ...badges, html("span", {}, headline)),
        html("p", {}, sentence(reason)),
      ),
      this.#verdict,
      html(
        "div",
        { class: "row" },
        news.ply > 0 && button("review", review, {}, words.review),
        news.to !== null && again,
      ),
      cheers && confetti(badges),
    );
  }
}
