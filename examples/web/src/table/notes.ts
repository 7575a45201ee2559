/** A record's comments and variations, as text. */
import type { Note } from "checkers-jackaroo/draughts";
import type { GameRecord } from "../games/kit";
import { isolate, ltr } from "../strings";

/** Such as `[%clk 0:04:31]`, which is for programs. */
const COMMAND = /\[%[^\]]*\]/g;

function textOf(note: Note): string {
  if ("strength" in note) return note.strength;
  if ("glyph" in note) return `$${note.glyph}`;
  if ("comment" in note) {
    const prose = note.comment
      .replace(COMMAND, "")
      .replace(/\p{Bidi_Control}/gu, "")
      .trim();
    return prose && isolate(prose);
  }
  const { moves, notes } = note.variation;
  const after = (ply: number) => notes.flatMap(([at, inner]) => (at === ply ? textOf(inner) : []));
  const words = [...after(0), ...moves.flatMap((move, index) => [move, ...after(index + 1)])];
  return ltr(`(${words.filter(Boolean).join(" ")})`);
}

/** What follows each number of moves. */
export function notesOf(record: GameRecord): string[] {
  return Array.from({ length: record.toGame().ply() + 1 }, (_, ply) =>
    (record.notes?.(ply) ?? []).map(textOf).filter(Boolean).join(" "),
  );
}
