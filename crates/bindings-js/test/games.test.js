import { deepEqual, equal, match, notEqual, ok, throws } from "node:assert/strict";
import { test } from "node:test";

import { GameError } from "checkers-jackaroo";
import * as files from "checkers-jackaroo/files";

import {
  GAMES,
  checkers,
  draughts,
  jackaroo,
  dealIfDue,
  sample,
  sampleFile,
  thrown,
  underWay,
} from "./common.js";

for (const [name, api] of GAMES) {
  const { Game, GameRecord, View } = api;

  test(`${name}: a whole game is played by tapping, from each view's JSON alone`, () => {
    const game = underWay(api, 0, { jackaroo: "2c", draughts: "russian" }[name]);
    while (!dealIfDue(game).isOver()) {
      const player = game.playerToMove();
      const selection = View.fromJSON(JSON.stringify(game.view(player))).selection();
      while (selection.move() === null) {
        const choices = selection.choices();
        selection.tap(choices[(game.ply() * 7 + selection.taps().length) % choices.length]);
      }
      equal(game.playAs(player, selection.move()), game.moves().at(-1));
    }
    deepEqual(game.turn(), { over: game.outcome() });
    deepEqual([game.playerToMove(), game.legalMoves()], [null, []]);
    deepEqual(
      game.history(0).map(({ move }) => move),
      game.moves(),
    );
    equal(game.history(0, game.ply() - 2).length, 2);
  });

  test(`${name}: a view tells who is next and how it ended, as its game does`, () => {
    const game = underWay(api);
    const state = (of) => [of.playerToMove(), of.isOver(), of.outcome(), of.winner()];
    deepEqual(state(game.view("spectator")), [game.turn().player, false, null, null]);
    game.resign(0);
    deepEqual(state(game.view(1)), [null, true, { win: 1 }, 1]);
    deepEqual([game.winner(), GameRecord.fromGame(game).winner()], [1, 1]);
    const teams = game.players().map((player) => game.teamOf(player));
    equal(game.playerCount(), teams.length);
    deepEqual(teams, name === "jackaroo" ? [0, 1, 0, 1] : [0, 1]);
    deepEqual(state(new Game().view(0)), state(new Game()));
  });

  test(`${name}: Rust's stored games and views load, and are written back the same`, () => {
    const game = sample(name, "game");
    equal(JSON.stringify(Game.fromJSON(game)), game);
    equal(JSON.stringify(Game.fromJSON(JSON.parse(game))), game);
    const views = [JSON.parse(sample(name, name === "draughts" ? "view" : "views"))].flat();
    // Jackaroo's are of version 1, and are written back as version 2.
    const latest = name === "jackaroo" ? [JSON.parse(sample(name, "view", "view-2.tsv"))] : views;
    for (const view of latest) deepEqual(View.fromJSON(view).toJSON(), view);
    for (const view of views) {
      deepEqual(View.fromJSON(view).legalMoves(), view.legal_moves);
      deepEqual(View.fromJSON(View.fromJSON(view).toJSON()).legalMoves(), view.legal_moves);
    }
    throws(() => Game.fromJSON(game.slice(0, -9)), { code: "invalid_data" });
    const foreign = sample(name === "jackaroo" ? "checkers" : "jackaroo", "game");
    throws(() => Game.fromJSON(foreign), { message: RegExp(`not a ${name} Game`) });
    throws(() => View.fromJSON(game), { message: RegExp(`not a ${name} View`) });
    throws(() => Game.restore(Buffer.from(game)), { code: "invalid_argument", message: /bytes/ });
  });

  test(`${name}: undo, resignation, clones and saving`, () => {
    const game = underWay(api);
    const [before, copy, move] = [game.position(), game.clone(), game.legalMoves()[0]];
    deepEqual([game.play(move.toLowerCase()), game.lastMove()], [move, move]);
    deepEqual([copy.position(), game.undo(), game.position()], [before, move, before]);
    game.resign(1);
    deepEqual(game.outcome(), { win: 0 });
    throws(() => game.timeOut(0), { code: "game_over" });
    deepEqual(Game.restore(JSON.stringify(game.save())).save(), game.save());
    deepEqual([game.ending(), game.isOver()], [game.reopen(), !game.isOver()]);
    equal(new Game().undo(), null);
  });

  test(`${name}: a seat is checked before its move`, () => {
    const game = underWay(api);
    const other = game.playerToMove() ^ 1;
    throws(() => game.playAs(other, game.legalMoves()[0]), { code: "out_of_turn" });
    const waiting = { code: "out_of_turn", reason: "out_of_turn" };
    throws(() => game.view(other).effects(game.legalMoves()[0]), waiting);
    deepEqual(game.view(other).selection().choices(), []);
  });

  test(`${name}: a record keeps the game and its tags`, () => {
    const [game, event] = [underWay(api), 'نادي "a_b": <b>'];
    const record = GameRecord.fromGame(game);
    record.setTag("Event", event);
    game.play(game.legalMoves()[0]);
    record.setGame(game);
    const wide = Buffer.from(`\ufeff${record}`, "utf16le");
    for (const read of [
      GameRecord.parse(Buffer.from(`${record}`)),
      GameRecord.parse(wide, { encoding: "utf-16" }),
    ]) {
      deepEqual([read.tag("event"), read.toGame().toJSON()], [event, game.toJSON()]);
    }
    equal(files.GameRecord.parse(wide).tag("event"), event);
    equal(JSON.parse(JSON.stringify(record)), `${record}`);
    throws(() => record.setTag("Rules", "x"), { code: "invalid_tag" });
    throws(() => GameRecord.parse(""), { code: "invalid_record", line: 1 });
  });

  test(`${name}: a file is read in the encoding that is named`, () => {
    const record = GameRecord.fromGame(underWay(api));
    record.setTag("Event", "\xd3\xc7\xd1\xc9");
    const file = new Uint8Array(Buffer.from(`${record}`, "latin1")).buffer;
    for (const Record of [GameRecord, files.GameRecord]) {
      const read = Record.parse(file, { encoding: "cp1256" });
      deepEqual([read.tag("Event"), read.encoding()], ["سارة", "windows-1256"]);
      throws(() => Record.parse(file, { encoding: "utf-8" }), { code: "invalid_record" });
      throws(() => Record.parse(file, { encoding: "runes" }), { code: "invalid_argument" });
    }
    throws(() => GameRecord.parse(file), { code: "invalid_record", message: /UTF-8/ });
  });

  test(`${name}: pictures turn`, () => {
    const view = underWay(api).view(0);
    match(view.svg(), /^<svg/);
    notEqual(view.svg(0), view.svg(1));
  });

  test(`${name}: the levels play, and a review covers every move`, async () => {
    const { choose, judge, review } = await import(`checkers-jackaroo/${name}/bots`);
    const game = underWay(api, 6);
    const view = game.view(game.playerToMove());
    for (const level of [1, 2, 3, 4, 5]) {
      const move = choose(view, { level, seed: 3 });
      ok(view.legalMoves().includes(move));
      equal(choose(JSON.stringify(view), { level, seed: 3n }), move);
    }
    equal(choose(game, { level: 2, seed: 3 }), choose(view, { level: 2, seed: 3 }));
    throws(() => choose(game.toJSON()), {
      code: "invalid_data",
      message: RegExp(`not a ${name} View`),
    });
    throws(() => review(view), { code: "invalid_data", message: RegExp(`not a ${name} Game`) });
    equal(choose(game.view("spectator")), null);
    throws(() => judge(game.view("spectator"), "1-2"), { code: "out_of_turn" });
    deepEqual(
      review(game, { nodes: 500 }).map(({ played }) => played),
      game.moves(),
    );
  });

  test(`${name}: a deadline cuts a level and an analysis short`, async () => {
    const { analyze, choose } = await import(`checkers-jackaroo/${name}/bots`);
    let game = underWay(api, 6);
    for (let plies = 7; game.legalMoves().length < 3; plies++) game = underWay(api, plies);
    let time = 0;
    const now = () => time++;
    ok(game.legalMoves().includes(choose(game, { level: 5, ms: 3, now })));
    equal(time, 4);
    const found = analyze(game, { ms: 4, now, lines: 2 });
    deepEqual([found.nodes > 600 && found.nodes <= 768, found.lines.length], [true, 2]);
    ok(game.legalMoves().includes(choose(game, { ms: 0 })));

    for (const bad of [{ ms: -1 }, { ms: NaN }, { ms: "1" }, { now: 1 }, { now: () => "soon" }]) {
      throws(() => analyze(game, bad), { code: "invalid_argument" });
    }
    const stops = [0, 0];
    throws(() => analyze(game, { ms: 9, now: () => stops.pop().valueOf() }), TypeError);
  });
}

test("a proved draw is a draw, and a verdict has its grade", async () => {
  const { judge } = await import("checkers-jackaroo/checkers/bots");
  const game = new checkers.Game({ position: "B:WK32,K31,K30:BK1" });
  "1-5 32-28 5-1 28-32 1-5 32-28 5-1".split(" ").forEach((move) => game.play(move));
  const { score, grade } = judge(game, "28-32");
  deepEqual([score, grade], ["draw", "blunder"]);
});

test("a search finds a win, and the verdict on missing it", async () => {
  const { analyze, judge } = await import("checkers-jackaroo/checkers/bots");
  const view = new checkers.Game({ rules: "casual", position: "B:W18:B14" }).view("black");
  deepEqual([analyze(view).line, analyze(view).score], [["14x23"], { win: 1 }]);
  equal(judge(view, "14-17").betterMove, "14x23");
  const other = await import("checkers-jackaroo/draughts/bots");
  deepEqual(other.analyze(new draughts.Game({ position: "W:W28:B22" }).view(1)).score, { win: 1 });
});

test("a refusal names its rule, with camelCase keys", () => {
  const game = new checkers.Game();
  ["11-15", "22-18"].forEach((move) => game.play(move));
  const error = thrown(() => game.play("9-13"));
  ok(error instanceof Error && error instanceof checkers.GameError && error instanceof GameError);
  deepEqual(
    [error.code, error.reason, error.message],
    ["capture_forced", { captureForced: "15x22" }, "a capture is forced: 15x22"],
  );
  deepEqual(
    game
      .view("black")
      .effects("15x22")
      .victims.map(({ at }) => at.square),
    [18],
  );
  game.adjudicate("white");
  equal(game.snapshot("spectator").winner, "black");
});

test("a listed move is checked again when it is played", () => {
  const game = new checkers.Game();
  const [first, second] = game.legalMoves();
  game.play(first);
  throws(() => game.play(second), { code: "not_your_piece" });
  deepEqual([game.undo(), game.play(second), game.moves()], [first, second, [second]]);
});

test("the start of a lesser capture is refused for the better one", () => {
  const game = new draughts.Game({ position: "W:W46,50:B41,32,44" });
  const selection = game.view("white").selection();
  throws(() => selection.tap("50"), { code: "capture_forced" });
  const fork = new draughts.Game({ position: "W:W48:B42,32,43,34,24" }).view("white").selection();
  fork.tap(48);
  throws(() => fork.tap(37), { code: "better_capture" });
  deepEqual([fork.choices(), fork.back(), fork.back()], [["39"], "48", null]);
});

test("a collection gives an error in place of each bad game", () => {
  const games = checkers.GameRecord.parseAll("1. 11-15 23-19 1-0   1. 11-17 0-1   1. 9-14 *");
  deepEqual(
    games.map((game) => game.code ?? game.toGame().ply()),
    [2, "invalid_record", 1],
  );
  const russian = draughts.GameRecord.parse("1. c3-d4 *", { assuming: "russian" });
  equal(russian.toGame().rules(), "russian");
});

test("Rust's sample records are read", () => {
  for (const [{ GameRecord }, file] of [
    [checkers, sampleFile("checkers", "game.pdn")],
    [jackaroo, sampleFile("jackaroo", "game.txt")],
  ]) {
    ok(GameRecord.parse(file).toGame().ply() > 0);
  }
});

test("a PDN record tells its notes, and those of its variations", () => {
  for (const [api, played, other] of [
    [checkers, "11-15", "9-14"],
    [draughts, "32-28", "31-27"],
  ]) {
    const text = `{first} 1. ${played}!? $14 (1. ${other} {quiet}) *`;
    const record = api.GameRecord.parse(text);
    const variation = { moves: [other], notes: [[1, { comment: "quiet" }]] };
    record.notes(0)[0].comment = "changed";
    deepEqual(record.notes(0), [{ comment: "first" }]);
    deepEqual(record.notes(1), [{ strength: "!?" }, { glyph: 14 }, { variation }]);
    deepEqual(record.notes(2), []);
    throws(() => record.notes(-1), { code: "invalid_argument" });
    record.setGame(new api.Game());
    deepEqual(record.notes(1), []);
  }
});

test("the checkers reader refuses a draughts game", () => {
  throws(() => checkers.GameRecord.parse('[GameType "20"] 32-28 *'), { message: /another game/ });
  throws(() => checkers.GameRecord.parse("1. 33-28 18-23 *"), checkers.ReadError);
});
