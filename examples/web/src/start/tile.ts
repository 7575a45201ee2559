import { pieceBadge } from "../board/piece";
import { button, html } from "../dom";
import type { Kind } from "../games/kit";
import { marbleBadge } from "../jackaroo/marble";
import { strings } from "../strings";

const PICTURES = {
  jackaroo: () => ([0, 1, 3, 2] as const).map(marbleBadge),
  checkers: () => [pieceBadge(0), pieceBadge(1)],
  draughts: () => [pieceBadge(1, true), pieceBadge(0), pieceBadge(0), pieceBadge(1)],
};

/** The button that chooses a game. */
export function tile(kind: Kind, isChosen: boolean, choose: () => void): HTMLElement {
  return button(
    kind,
    choose,
    { class: "tile", "aria-pressed": String(isChosen) },
    html("span", { class: `picture picture-${kind}` }, ...PICTURES[kind]()),
    html("strong", {}, strings().games[kind]),
    html("small", {}, strings().taglines[kind]),
  );
}
