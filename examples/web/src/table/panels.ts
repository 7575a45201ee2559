/** What takes the place of the hand between turns, and at the end. */
import type { Player } from "checkers-jackaroo/jackaroo";
import { button, html } from "../dom";
import type { Messages } from "../games/kit";
import type { Match } from "../match";
import { sentence, strings } from "../strings";
import { animate } from "../surface/motion";

export function handOverPanel(match: Match, player: Player, reveal: () => void): HTMLElement {
  const label = strings().showCards(match.nameOf(player));
  const show = button("reveal", reveal, { class: "primary large" }, match.kit.badge(player), label);
  // The second half of a double tap must not turn up the next player's cards.
  show.addEventListener(
    "click",
    (event) => event.detail > 1 && event.stopImmediatePropagation(),
    true,
  );
  return html("div", { class: "panel hand-over" }, show);
}

export function retryPanel(retry: () => void): HTMLElement {
  return html(
    "div",
    { class: "row" },
    button("retry", retry, { class: "primary" }, strings().retry),
  );
}

export function endPanel(
  match: Match,
  messages: Messages,
  actions: { review(): void; playAgain(): void },
): HTMLElement {
  const { kit, game } = match;
  const words = strings();
  const outcome = game.outcome() ?? "no_result";
  const winners = game
    .players()
    .filter((player) => typeof outcome === "object" && kit.teamOf(game, player) === outcome.win);
  const [person, another] = match.people();
  const isTriumph = person !== undefined && another === undefined && winners.includes(person);
  const badges = winners.map((player) => kit.badge(player));
  badges.forEach((badge, index) => {
    const bounce = [0, -22, 0, -10, 0].map((y) => ({ translate: `0 ${y}px`, easing: "ease" }));
    void animate(badge, bounce, 1100, index * 150);
  });
  const headline = isTriumph ? words.youWin : sentence(messages.outcome(outcome));
  return html(
    "div",
    { class: `panel end${isTriumph ? " triumph" : ""}` },
    html(
      "div",
      { role: "alert" },
      html("h2", {}, ...badges, html("span", {}, headline)),
      html("p", {}, sentence(messages.ending(game.ending()))),
    ),
    html(
      "div",
      { class: "row" },
      game.ply() > 0 && button("review", actions.review, {}, words.review),
      button("again", actions.playAgain, { class: "primary" }, words.playAgain),
    ),
  );
}
