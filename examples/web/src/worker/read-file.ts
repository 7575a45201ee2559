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

function entryOf(readings: [Kind, Reading | undefined][]): Entry {
  const faults: [Kind, string][] = [];
  for (const [kind, record] of readings) {
    if (record instanceof Error) faults.push([kind, record.message]);
    // To a PDN reader, the tags of a damaged Jackaroo record look like a game with no moves.
    else if (record && (kind === "jackaroo" || record.tag("Jackaroo") === null)) {
      const game = record.toGame();
      const seats = game.players().map((player) => readSeat(kind, record, player));
      const match: SavedMatch = { version: 1, kind, seats, botSeed: 0, saved: game.save() };
      return { match, event: cleanName(record.tag("Event") ?? ""), warnings: record.warnings() };
    }
  }
  return { faults };
}

/** Each game goes to the first of `kinds` that reads it. `draughtsRules` are for one with no tags. */
export async function readFile(
  bytes: ArrayBuffer,
  kinds: Kind[],
  draughtsRules: string | undefined,
): Promise<FileContents> {
  const readings: [Kind, Reading[]][] = [];
  for (const kind of kinds) {
    const records = await READERS[kind](bytes, draughtsRules);
    const isClean = (record: Reading) =>
      !(record instanceof Error) && (kind === "jackaroo" || record.tag("Jackaroo") === null);
    if (records.length > 0 && records.every(isClean)) {
      readings.splice(0, readings.length, [kind, records]);
      break;
    }
    readings.push([kind, records]);
  }
  const total = Math.max(...readings.map(([, records]) => records.length));
  const entries = Array.from({ length: Math.min(total, MAX_LISTED_GAMES) }, (_, index) =>
    entryOf(readings.map(([kind, records]) => [kind, records[index]])),
  );
  return { entries, total };
}
