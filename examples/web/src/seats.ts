/** Who sits at a game, and how a record tells of it. */
import type { Player } from "checkers-jackaroo/jackaroo";
import type { Level } from "checkers-jackaroo/jackaroo/table";
import type { Kind } from "./games/kit";

export const LEVELS = ["level1", "level2", "level3", "level4", "level5"] as const satisfies Level[];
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

export function readSeat(kind: Kind, tag: (name: string) => string, player: Player): Seat {
  const nameTag = kind === "jackaroo" ? `Player${player}` : player === 0 ? "Black" : "White";
  const name = cleanName(tag(nameTag));
  const level = `level${tag(`${nameTag}Level`)}`;
  // PDN writes a question mark for an unknown name.
  return { name: name === "?" ? "" : name, level: isLevel(level) ? level : null };
}
