/** Offers a file to each game's reader. */
import type { GameRecord, Kind } from "../games/kit";
import type { SavedMatch } from "../match";
import { cleanName, readSeat } from "../seats";

const MAX_LISTED_GAMES = 500;

export interface FoundGame {
  match: SavedMatch;
  event: string;
  warnings: string[];
}

/** A game, or why each reader refused it. */
export type Entry = FoundGame | { faults: [Kind, string][] };

export interface FileContents {
  entries: Entry[];
  total: number;
}

type Reading = GameRecord | Error;

const READERS = {
  jackaroo: async (bytes: ArrayBuffer): Promise<Reading[]> => {
    const { GameRecord } = await import("checkers-jackaroo/jackaroo");
    return orFault(() => [GameRecord.parse(bytes)]);
  },
  checkers: async (bytes: ArrayBuffer): Promise<Reading[]> => {
    const { GameRecord } = await import("checkers-jackaroo/checkers");
    return orFault(() => GameRecord.parseAll(bytes));
  },
  draughts: async (bytes: ArrayBuffer, rules?: string): Promise<Reading[]> => {
    const { GameRecord } = await import("checkers-jackaroo/draughts");
    return orFault(() => GameRecord.parseAll(bytes, { assuming: rules }));
  },
};

function orFault(read: () => Reading[]): Reading[] {
  try {
    return read();
  } catch (error) {
    return [error instanceof Error ? error : new Error(String(error))];
  }
}

function isGameOf(kind: Kind, record: Reading | undefined): record is GameRecord {
  if (!record || record instanceof Error) return false;
  // To a PDN reader, the tags of a damaged Jackaroo record look like a game with no moves.
  return kind === "jackaroo" || record.tag("Jackaroo") === null;
}

function entryOf(readings: [Kind, Reading | undefined][]): Entry {
  // Checkers and draughts both read English games, but each warns of the other's rule options.
  const [best] = readings
    .flatMap(([kind, record]) => (isGameOf(kind, record) ? { kind, record } : []))
    .sort((a, b) => a.record.warnings().length - b.record.warnings().length);
  if (!best) {
    const faults = readings.flatMap(([kind, reading]): [Kind, string][] =>
      reading instanceof Error ? [[kind, reading.message]] : [],
    );
    return { faults };
  }
  const { kind, record } = best;
  const game = record.toGame();
  const seats = game.players().map((player) => readSeat(kind, record, player));
  const match: SavedMatch = { version: 1, kind, seats, botSeed: 0, saved: game.save() };
  const warnings = record.warnings().map(({ message }) => message);
  return { match, event: cleanName(record.tag("Event") ?? ""), warnings };
}

/** Each game goes to the first of `kinds` that reads it best. `draughtsRules` are for one with no tags. */
export async function readFile(
  bytes: ArrayBuffer,
  kinds: Kind[],
  draughtsRules: string | undefined,
): Promise<FileContents> {
  const readings: [Kind, Reading[]][] = [];
  let total = 0;
  for (const kind of kinds) {
    const records = await READERS[kind](bytes, draughtsRules);
    const listed = records.slice(0, MAX_LISTED_GAMES);
    const isFlawless = (record: Reading) => isGameOf(kind, record) && !record.warnings()[0];
    if (listed.length > 0 && listed.every(isFlawless)) {
      return { entries: listed.map((record) => entryOf([[kind, record]])), total: records.length };
    }
    readings.push([kind, listed]);
    total = Math.max(total, records.length);
  }
  const entries = Array.from({ length: Math.min(total, MAX_LISTED_GAMES) }, (_, index) =>
    entryOf(readings.map(([kind, records]) => [kind, records[index]])),
  );
  return { entries, total };
}
