/** Names and points for the places of a Jackaroo board. */
import type { Geometry, MoveEffects, Place, PlacedCell } from "checkers-jackaroo/jackaroo";
import type { Player, Point, Snapshot, Tap } from "checkers-jackaroo/jackaroo";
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

/** Any legal move that starts with these taps. All such moves agree on what the taps have done. */
export function moveBegunBy({ legalMoves }: Snapshot, taps: Tap[]): MoveEffects | undefined {
  const keys = taps.map(keyOf);
  return legalMoves.find((move) =>
    keys.every((key, index) => move.taps[index] && keyOf(move.taps[index]) === key),
  );
}

function quarterTurned<Data>(data: Data): Data {
  if (Array.isArray(data)) return data.map(quarterTurned) as Data;
  if (typeof data !== "object" || data === null) return data;
  if ("x" in data && "y" in data) return { ...data, x: -(data as Point).y, y: data.x };
  const fields = Object.entries(data).map(([key, value]) => [key, quarterTurned(value)]);
  return Object.fromEntries(fields) as Data;
}

/** The snapshot with `player` at the bottom, whoever's it is. So the board does not spin while it is passed on. */
export function turnedTo(player: Player, snapshot: Snapshot): Snapshot {
  let turned = snapshot;
  for (let quarters = 0; quarters < 3; quarters++) {
    const { x = 0, y = 1 } = turned.board.seats[player]?.safeZone[0] ?? {};
    if (y > Math.abs(x)) break;
    turned = quarterTurned(turned);
  }
  return turned;
}
