/** What lies on and round the board beside the marbles: the name plates and the two piles. */
import type { Snapshot } from "checkers-jackaroo/jackaroo";
import type { Messages } from "checkers-jackaroo/jackaroo/messages";
import { html } from "../dom";
import { strings } from "../strings";
import { plate } from "../surface/plate";
import type { Scene } from "../surface/surface";
import { cardFace } from "./cards";

/** A plate in the corner nearest to each home. */
export function plates(scene: Scene, { seats, board }: Snapshot): HTMLElement[] {
  const words = strings();
  const hasTeams = new Set(seats.map(({ team }) => team)).size < seats.length;
  return seats.map(({ player, team, handSize }) => {
    const backs = Array.from({ length: handSize }, () => html("i"));
    const held = { class: "held", role: "img", "aria-label": words.cards(handSize) };
    const side = { class: `team team-${team}`, role: "img", "aria-label": words.team(team) };
    const names = [
      html("span", {}, words.team(team)),
      html("b", {}, words.teamLetters[team] ?? ""),
    ];
    const element = plate(
      scene,
      player,
      hasTeams && html("span", side, ...names),
      html("span", held, ...backs),
    );
    const { x = 0, y = 0 } = board.seats[player]?.home ?? {};
    element.classList.add(x < 0 ? "left" : "right", y < 0 ? "top" : "bottom");
    return element;
  });
}

export function piles({ topCard, drawPileSize }: Snapshot, messages: Messages): HTMLElement {
  const words = strings();
  const pile = (classes: string, label: string, content: HTMLElement) =>
    html("span", { class: classes, role: "img", "aria-label": label }, content);
  const count = html("b", {}, String(drawPileSize));
  return html(
    "div",
    { class: "piles" },
    drawPileSize > 0 && pile("card back", words.drawPile(drawPileSize), count),
    topCard && pile("card played", words.topCard(messages.card(topCard.card)), cardFace(topCard)),
  );
}
