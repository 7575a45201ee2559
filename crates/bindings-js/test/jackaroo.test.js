import { deepEqual, equal, notEqual, ok, throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Game, GameRecord } from "checkers-jackaroo/jackaroo";

import { dealIfDue } from "./common.js";

function deals(game, count) {
  const dealt = () => game.toJSON().steps.flatMap((step) => step.deal ?? []);
  while (dealt().length < count) game.play(dealIfDue(game).legalMoves()[0]);
  return dealt();
}

test("a key gives the deals that Rust is held to", () => {
  const page = readFileSync(new URL("../../../docs/formats/seeds.md", import.meta.url), "utf8");
  const rows = [...page.matchAll(/^\| 0 \| `(\d[nc].*)` \| (\d+) \| `(.*)` \|$/gm)];
  equal(rows.length, 3);
  for (const [, rules, nth, hands] of rows) {
    const seed = Uint8Array.from({ length: 32 }, (_, index) => index);
    equal(deals(new Game({ rules, seed }), Number(nth))[nth - 1], hands);
  }
});

test("a seed is the first 8 bytes of a key", () => {
  const key = new Uint8Array(32);
  key.set([1, 2, 3, 4, 5, 6, 7, 0xf8]);
  deepEqual(deals(new Game({ seed: 0xf807060504030201n }), 2), deals(new Game({ seed: key }), 2));
});

test("a seed gives the deals that Rust's tests pin", () => {
  const pinned = ["AS4D6CTC/3S4C5S5D/7H7DJSJC/2C6DTSQH", "AD2D4H9D/2S2H3CKH/AH5C8DTD/3D5H8SQS"];
  for (const seed of [7, 7n]) deepEqual(deals(new Game({ seed }), 2), pinned);
});

test("with no seed, the whole key comes from the secure generator", (t) => {
  notEqual(new Game().save().generator, new Game().save().generator);
  t.mock.method(crypto, "getRandomValues", (bytes) => bytes.fill(0xab));
  equal(new Game().save().generator, `chacha8:${"ab".repeat(32)}${"00".repeat(16)}`);
});

test("a restored game and a clone get the deals that the game does", () => {
  const game = new Game();
  deals(game, 2);
  const others = [Game.restore(JSON.stringify(game.save())), game.clone()];
  throws(() => game.deal(), { code: "not_due" });
  for (const other of others) deepEqual(deals(other, 5), deals(game, 5));
  throws(() => Game.restore({ game: game.toJSON() }), { code: "invalid_data" });
});

test("views, snapshots, events and pictures show no other hand", () => {
  const game = new Game({ rules: "2n" });
  game.dealHands("AS2S3S4S5S/AH2H3H4H5H");
  const shown = JSON.stringify([game.view(0), game.snapshot(0), game.events(0), game.cursor()]);
  ok(shown.includes("3S") && !/[A2-5]H/.test(shown));
  equal(game.events("spectator")[0].event.dealt.hand, null);
});

test("a 7 is split tap by tap, and its marbles have paths", () => {
  const game = new Game({ position: "2n 3,20/8 7S/KH - 1 0" });
  const [view, seen] = [game.view(0), game.cursor()];
  const [selection, cell] = [view.selection(), (track) => ({ place: { track } })];
  throws(() => selection.tap(cell("3")), { code: "card_due" });
  [{ card: "7S" }, cell("3")].forEach((tap) => selection.tap(tap));
  deepEqual(selection.preview(cell("8"))[1], { killed: { owner: 1, cell: "8" } });
  selection.tap({ place: view.placeAt(view.geometry().track[8]) });
  deepEqual(selection.stage(), { restOfSeven: 2 });
  selection.tap(cell("20"));
  game.play(selection.tap(cell("22")));
  deepEqual(
    game.snapshot(1).lastMove.parts.map(({ path }) => path.length),
    [6, 3],
  );
  deepEqual(
    game.eventsSince(1, seen).map(({ event }) => event),
    selection.effects(),
  );
});

test("a position must be for the rules that are given", () => {
  const position = "2n 3,20/8 7S/KH - 1 0";
  throws(() => new Game({ rules: "4n", position }), { code: "invalid_position" });
});

test("a game loaded with its seed deals on where it was", () => {
  const game = new Game({ seed: 7 });
  deals(game, 4);
  const loaded = [
    Game.fromJSON(JSON.stringify(game), { seed: 7 }),
    GameRecord.fromGame(game).toGame({ seed: 7 }),
  ];
  for (const each of loaded) deepEqual(deals(each, 8), deals(game, 8));
});

test("only a call with a seat names a card of the mover's", () => {
  const game = dealIfDue(new Game({ seed: 7 }));
  throws(() => game.play("4D discard"), {
    message: "play is compulsory, and there is a legal play",
    reason: { playForced: null },
  });
  throws(() => game.playAs(0, "4D discard"), { reason: { playForced: "AS out" } });
});
