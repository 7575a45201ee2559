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

export function endPanel(
  match: Match,
  messages: Messages,
  actions: { review(): void; playAgain(): void },
): HTMLElement {
  const { kit, game } = match;
  const words = strings();
  const outcome = game.outcome() ?? "no_result";
  const winners = game.players().filter((player) => game.teamOf(player) === game.winner());
  const [person, another] = match.people();
  const isTriumph = person !== undefined && another === undefined && winners.includes(person);
  const badges = winners.map((player) => kit.badge(player));
  const result = messages.outcome(outcome);
  const headline = isTriumph ? words.youWin : sentence(result);
  // An ending's text may begin with the result, which the headline has given.
  const reason = messages
    .ending(game.ending())
    .replace(result, "")
    .replace(/^[\s\p{Cf}]*:\s*/u, "");
  const cheersPerson = winners.some((player) => match.levelOf(player) === null);
  return html(
    "div",
    { class: `panel end${isTriumph ? " triumph" : ""}` },
    html(
      "div",
      { role: "alert" },
      html("h2", {}, ...badges, html("span", {}, headline)),
      html("p", {}, sentence(reason)),
    ),
    html(
      "div",
      { class: "row" },
      game.ply() > 0 && button("review", actions.review, {}, words.review),
      button("again", actions.playAgain, { class: "primary" }, words.playAgain),
    ),
    cheersPerson && confetti(badges),
  );
}
