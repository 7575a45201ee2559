/** The board has no room for every cell's number, so it shows those that a sentence names. */
import type { MovePart, Place, Snapshot } from "checkers-jackaroo/jackaroo";
import { html } from "../dom";
import { namedBy, type Refusal } from "../surface/refusal";
import { keyOf, locate } from "./places";

export function placesOfParts(parts: MovePart[]): Place[] {
  return parts.flatMap(({ from, to, victims }) =>
    [from, to, ...victims.map(({ at }) => at)].map(({ place }) => place),
  );
}

export function placesOfRefusal(refusal: Refusal | null, snapshot: Snapshot): Place[] {
  const owner = snapshot.side ?? 0;
  return namedBy(refusal).flatMap((value): Place[] => {
    // A cell is a text, where a count or a player is a number.
    if (typeof value !== "string") return [];
    if (/^\d+$/.test(value)) return [{ track: value as `${number}` }];
    if (/^s[1-4]$/.test(value)) return [{ safe: { owner, cell: value as "s1" } }];
    return placesOfParts(snapshot.legalMoves.find(({ move }) => move === value)?.parts ?? []);
  });
}

export function tags(places: Place[], { board }: Snapshot, halfWidth: number): HTMLElement {
  const cells = new Map(places.map((place) => [keyOf({ place }), place]));
  const labels = [...cells.values()].flatMap((place) => {
    if ("home" in place) return [];
    const { x, y } = locate(board, place);
    const name = "track" in place ? place.track : place.safe.cell;
    // A tag stands beside its row of cells, and neighbours take turns for the two sides.
    const number = Number(name.replace("s", ""));
    const next = "track" in place ? board.track[(number + 1) % board.track.length] : { x: 0, y: 0 };
    const [alongX, alongY] = [(next?.x ?? 0) - x, (next?.y ?? 0) - y];
    const side = (number % 2 === 0 ? 1 : -1) / Math.hypot(alongX, alongY);
    const tag = html("span", { class: "tag" }, name);
    tag.style.left = `${50 + (50 * x) / halfWidth}%`;
    tag.style.top = `${50 + (50 * y) / halfWidth}%`;
    tag.style.setProperty("--x", String(-alongY * side));
    tag.style.setProperty("--y", String(alongX * side));
    return tag;
  });
  return html("div", { class: "tags", "aria-hidden": "true" }, ...labels);
}
