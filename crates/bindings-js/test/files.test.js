import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { GameRecord, ReadError, readGames } from "checkers-jackaroo/files";

import { GAMES, checkers, draughts, thrown, underWay } from "./common.js";

const [BLACK, WHITE] = [0, 1];
const fault = (name) =>
  readFileSync(new URL(`../../any-game/tests/faults/${name}.pdn`, import.meta.url));
const gameOf = (record) =>
  Object.fromEntries(GAMES)[record.kind()].Game.fromJSON(record.storedGame());

test("each file opens as its game, with its moves and its winner", () => {
  for (const [name, ...expected] of [
    ["short-notation", "russian", 14, WHITE],
    ["problem-as-10x10", "tournament", 0, WHITE],
    ["giveaway-as-checkers", "english+giveaway", 1, WHITE],
    ["untagged-one-fit", "international", 16, WHITE],
    ["cyrillic-square", "russian", 10, null],
    ["windows-1251", "russian", 2, null],
    ["variant-brkthru", "international+breakthrough", 23, WHITE],
    ["variant-antidraughts", "international+giveaway", 12, BLACK],
    ["variant-spanish", "spanish", 14, WHITE],
    ["gametype-99", "international", 6, WHITE],
    ["frisian-king-field", "frisian", 2, null],
    ["ambiguous-last-capture", "italian", 1, BLACK],
  ]) {
    const record = GameRecord.parse(fault(name));
    deepEqual([record.rules(), gameOf(record).ply(), record.winner()], expected, name);
  }
  const czech = [...readGames(fault("forfeit-in-untagged-file"))];
  deepEqual([czech[0].rules(), czech[1].rules(), czech[1].winner()], ["czech", "czech", WHITE]);
  throws(() => checkers.GameRecord.parse(fault("giveaway-as-checkers")), ReadError);
});

test("each keeps its text, and tells its encoding", () => {
  const names = GameRecord.parse(fault("windows-1251"));
  deepEqual([names.tag("White"), names.encoding()], ["Иванов", "windows-1251"]);
  equal(GameRecord.parse(fault("escaped-line-ends")).tag("Event"), "Coupe d'hiver");
  equal(GameRecord.parse(fault("tag-after-line-break")).tag("Event"), "Spring Cup");
  const glyph = GameRecord.parse(fault("large-glyph"));
  deepEqual([glyph.notes(2), glyph.encoding()], [[{ glyph: 902 }], "utf-8"]);
});

test("what may have lost a move is refused", () => {
  for (const [name, cause] of [
    ["chess", /`e4`/],
    ["mistyped-moves", /`g-13`/],
    ["swallowed-moves", /`{`/],
    ["cut-after-a-number", /cut short/],
    ["fen-without-pieces", /lists no piece/],
  ]) {
    const [error] = readGames(fault(name));
    ok(error instanceof ReadError);
    match(error.message, cause);
  }
});

test("an error has its game, its line and the moves before it", () => {
  const text = '1. 11-15 23-19 1-0\n[White "Ada"]\n1. 9-14 22-18 2. 11-17 0-1';
  for (const games of [[...readGames(text)], checkers.GameRecord.parseAll(text)]) {
    const { code, fault, game, line, partial } = games[1];
    deepEqual([code, fault, game, line], ["invalid_record", "move", 2, 3]);
    equal(partial.tag("White"), "Ada");
    match(`${partial}`, /9-14 22-18/);
  }
});

test("a game in doubt has its candidates, and each of them opens it", () => {
  const file = fault("untagged-white-starts");
  const { fault: why, candidates } = thrown(() => GameRecord.parse(file));
  deepEqual([why, candidates], ["in_doubt", ["tournament", "russian", "brazilian", "czech"]]);
  const winners = candidates.map((assuming) => GameRecord.parse(file, { assuming }).winner());
  deepEqual(winners, [BLACK, WHITE, WHITE, WHITE]);
});

test("a record that any game wrote opens as that game", () => {
  for (const [kind, api] of GAMES) {
    const game = underWay(api);
    const [record, ...others] = readGames(`${api.GameRecord.fromGame(game)}`);
    deepEqual([record.kind(), record.storedGame(), others], [kind, game.toJSON(), []]);
  }
});

test("the limits can be raised", () => {
  const long = `[GameType "20"] 1. 32-28 {${"long ".repeat(250_000)}} *`;
  const noted = `[GameType "20"] 1. 32-28 ${"{a} ".repeat(50_001)} *`;
  for (const Record of [GameRecord, draughts.GameRecord]) {
    for (const text of [long, noted]) {
      throws(() => Record.parse(text), ReadError);
      const whole = { maxBytes: Infinity, maxNotes: Infinity };
      const written = `${Record.parse(text, whole)}`;
      equal(`${Record.parse(written, whole)}`, written);
    }
  }
});
