import type { Player } from "checkers-jackaroo/jackaroo";
import { html, type Child } from "../dom";
import { strings } from "../strings";
import type { Scene } from "./surface";

/** A player's name plate, which is lit on that player's turn. */
export function plate({ match, game }: Scene, player: Player, ...extras: Child[]): HTMLElement {
  const words = strings();
  const level = match.levelOf(player);
  const who = level ? words.level(level) : match.people().length === 1 ? words.you : words.person;
  const isToMove = game.playerToMove() === player;
  return html(
    "div",
    { class: "plate", "aria-current": isToMove && "true", dir: document.dir },
    match.kit.badge(player),
    html("strong", {}, match.nameOf(player)),
    html("small", {}, who),
    ...extras,
  );
}
