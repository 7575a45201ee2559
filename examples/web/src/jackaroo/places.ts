/** Names and points for the places of a Jackaroo board. */
import type { Geometry, Place, PlacedCell, Player, Tap } from "checkers-jackaroo/jackaroo";
import { strings } from "../strings";

/** A text that is equal for equal taps. */
export function keyOf(tap: Tap): string {
  if (typeof tap === "string") return tap;
  if ("card" in tap) return `card-${tap.card}`;
  const { place } = tap;
  if ("home" in place) return `home-${place.home}`;
  return "track" in place ? `track-${place.track}` : `safe-${place.safe.owner}-${place.safe.cell}`;
}

export function isSamePlace(first: Place, second: Place): boolean {
  return keyOf({ place: first }) === keyOf({ place: second });
}

export function locate(board: Geometry, place: Place): PlacedCell {
  let point;
  if ("home" in place) point = board.seats[place.home]?.home;
  else if ("track" in place) point = board.track[Number(place.track)];
  else point = board.seats[place.safe.owner]?.safeZone[Number(place.safe.cell.slice(1)) - 1];
  return { place, x: point?.x ?? 0, y: point?.y ?? 0 };
}

export function placeName(place: Place, nameOf: (player: Player) => string): string {
  const words = strings();
  if ("home" in place) return words.homeOf(nameOf(place.home));
  if ("track" in place) return words.cell(place.track);
  return words.safeCell(place.safe.cell, nameOf(place.safe.owner));
}
