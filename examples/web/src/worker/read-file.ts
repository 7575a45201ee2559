/** Lists the games of a file. */
import type { GameRecord, ReadError, ReadWarning } from "checkers-jackaroo/files";
import type { Outcome } from "checkers-jackaroo/jackaroo";
import type { Kind } from "../games/kit";
import { cleanName, readSeat, type Seat } from "../seats";

/** Why a game was refused. */
export interface Fault {
  code: string;
  line: number;
  /** In English. */
  error: string;
  reason: unknown;
  /** The rules that it may have, if it is in doubt. */
  candidates: string[];
}

/** What a game's tags say, as far as it could be read. */
interface Heading {
  kind: Kind;
  rules: string | undefined;
  /** One for each seat that a game can have. */
  seats: Seat[];
  event: string;
  date: string;
  /** The tag, which is all that a game in doubt has. */
  result: string;
}

export type FoundGame = Heading & {
  record: string;
  outcome: Outcome | null;
  warnings: ReadWarning[];
};
export type Entry = FoundGame | (Heading & { fault: Fault });

function headingOf(record: GameRecord | null): Heading {
  const kind = record?.kind() ?? "draughts";
  const tag = (name: string) => record?.tag(name) ?? "";
  // PDN writes question marks for what is not known.
  const known = (name: string) => cleanName(tag(name)).replace(/^[?*.\s]*$|(\.\?+)+$/, "");
  const seats = ([0, 1, 2, 3] as const).map((player) => readSeat(kind, tag, player));
  const event = [known("Event"), known("Site")].filter(Boolean).join(", ");
  return {
    kind,
    rules: record?.rules(),
    seats,
    event,
    date: known("Date"),
    result: known("Result"),
  };
}

function faultOf(error: ReadError): Fault {
  const { fault: code, line, message, candidates } = error;
  return { code, line, error: message, reason: error.toJSON().reason, candidates };
}

/** With an `answer` about a game that was in doubt, it gives that game alone. */
export async function readFile(
  bytes: ArrayBuffer,
  answer?: { index: number; rules: string },
): Promise<Entry[]> {
  const { readGames, ReadError } = await import("checkers-jackaroo/files");
  const entries: Entry[] = [];
  for (const game of readGames(bytes, { assuming: answer?.rules })) {
    if (game instanceof ReadError) {
      entries.push({ ...headingOf(game.partial), fault: faultOf(game) });
      game.partial?.free();
    } else {
      const [record, outcome, warnings] = [game.toString(), game.outcome(), game.warnings()];
      entries.push({ ...headingOf(game), record, outcome, warnings });
      game.free();
    }
    if (answer && entries.length > answer.index) return entries.slice(-1);
  }
  return entries;
}
