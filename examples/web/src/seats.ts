/** Who sits at a game, and how a record tells of it. */
import type { Player } from "checkers-jackaroo/jackaroo";
import type { Level } from "checkers-jackaroo/jackaroo/bots";
import type { GameRecord, Kind } from "./games/kit";

export const LEVELS = [1, 2, 3, 4, 5] as const satisfies Level[];
export const MAX_NAME_LENGTH = 40;

export interface Seat {
  /** If it is empty, the seat goes by its colour. */
  name: string;
  /** A person has none. */
  level: Level | null;
}

export function isLevel(value: unknown): value is Level {
  return LEVELS.some((level) => level === value);
}

/** Drops the characters that could break a line, or turn round the text beside the name. */
export function cleanName(name: string): string {
  const plain = name.replace(/\p{Bidi_Control}/gu, "").replace(/[\s\p{Cc}]+/gu, " ");
  return [...plain.trim()].slice(0, MAX_NAME_LENGTH).join("");
}

function nameTag(kind: Kind, player: number): string {
  if (kind === "jackaroo") return `Player${player}`;
  return player === 0 ? "Black" : "White";
}

export function writeSeats(kind: Kind, record: GameRecord, seats: readonly Seat[]): void {
  seats.forEach(({ name, level }, player) => {
    if (name) record.setTag(nameTag(kind, player), name);
    if (level) record.setTag(`${nameTag(kind, player)}Level`, String(level));
  });
}

export function readSeat(kind: Kind, record: Pick<GameRecord, "tag">, player: Player): Seat {
  const name = cleanName(record.tag(nameTag(kind, player)) ?? "");
  const level = Number(record.tag(`${nameTag(kind, player)}Level`));
  // PDN writes a question mark for an unknown name.
  return { name: name === "?" ? "" : name, level: isLevel(level) ? level : null };
}
