/** Lists the games of a file. */
import type { Stored } from "checkers-jackaroo";
import type { GameRecord } from "checkers-jackaroo/files";
import type { Kind } from "../games/kit";
import { cleanName, readSeat, type Seat } from "../seats";

const MAX_LISTED_GAMES = 500;

export interface FoundGame {
  kind: Kind;
  game: Stored;
  record: string;
  /** One for each seat that a game can have. */
  seats: Seat[];
  event: string;
  warnings: string[];
}

/** Why a game was refused, with the rules that it may have if it is in doubt. */
export interface Fault {
  fault: string;
  candidates: string[];
}

export type Entry = FoundGame | Fault;

export interface FileContents {
  entries: Entry[];
  total: number;
}

function found(record: GameRecord): FoundGame {
  const kind = record.kind();
  return {
    kind,
    game: record.storedGame(),
    record: record.toString(),
    seats: ([0, 1, 2, 3] as const).map((player) => readSeat(kind, record, player)),
    event: cleanName(record.tag("Event") ?? ""),
    warnings: record.warnings().map(({ message }) => message),
  };
}

/** `assuming` is the player's answer about a game that was in doubt. */
export async function readFile(bytes: ArrayBuffer, assuming?: string): Promise<FileContents> {
  const { readGames, ReadError } = await import("checkers-jackaroo/files");
  const entries: Entry[] = [];
  let total = 0;
  for (const game of readGames(bytes, { assuming })) {
    const isBad = game instanceof ReadError;
    if (++total <= MAX_LISTED_GAMES) {
      entries.push(isBad ? { fault: game.message, candidates: game.candidates } : found(game));
    }
    (isBad ? game.partial : game)?.free();
  }
  return { entries, total };
}
