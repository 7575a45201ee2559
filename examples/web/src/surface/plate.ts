import type { Player } from "checkers-jackaroo/jackaroo";
import { html, type Child } from "../dom";
import { moverOf } from "../games/kit";
import type { SeatStatus } from "../link/protocol";
import { LEVELS } from "../seats";
import { strings } from "../strings";
import type { Scene } from "./surface";

function standing({ level, away, out, connected }: SeatStatus, isOwn: boolean): string {
  const words = strings();
  if (level) return words.level(LEVELS.indexOf(level) + 1);
  if (away) return words.away;
  if (out) return words.out;
  if (isOwn) return words.you;
  return connected ? words.person : words.disconnected;
}

/** A player's name plate, which is lit on that player's turn. */
export function plate(scene: Scene, player: Player, ...extras: Child[]): HTMLElement {
  const { company, seats, snapshot, own } = scene;
  const seat = seats[player];
  return html(
    "div",
    { class: "plate", "aria-current": moverOf(snapshot) === player && "true", dir: document.dir },
    company.kit.badge(player),
    // A name that is too long loses its end, whichever way it is written.
    html("strong", { dir: "auto" }, company.bareNameOf(player)),
    html(
      "small",
      {},
      seat ? standing({ ...seat, out: seat.out && !snapshot.ending }, player === own) : "",
    ),
    ...extras,
    scene.clockOf(player),
  );
}
