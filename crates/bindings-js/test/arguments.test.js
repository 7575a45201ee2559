import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { GAMES, checkers, jackaroo, dealIfDue, underWay } from "./common.js";

const cycle = {};
cycle.cycle = cycle;
const NEVER_RIGHT = [NaN, -1, 0.5, 2 ** 53, Infinity, -1n, 2n ** 64n, true, Symbol("x"), () => 0];
const ODD = [null, undefined, "", "\ud800", "9".repeat(1000), 4, 256, [], [0], {}, cycle];
const INTERNAL = ["constructor", "change", "copy", "seat", "viewJson", "say", "encode", "replay"];

/** Every public method of an object, or static method of a class. */
function methods(target) {
  const found = new Set();
  for (
    let at = target;
    ![Object.prototype, Function.prototype].includes(at);
    at = Object.getPrototypeOf(at)
  ) {
    for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      if (typeof value === "function" && !INTERNAL.includes(key)) found.add(key);
    }
  }
  return [...found];
}

for (const [name, api] of GAMES) {
  const other = underWay(api === checkers ? jackaroo : checkers);

  test(`${name}: no argument gives anything but a GameError, and that changes nothing`, async () => {
    const { Game, GameRecord, Messages, View, GameError } = api;
    const bots = await import(`checkers-jackaroo/${name}/bots`);
    const start = underWay(api, 2);
    const view = start.view(start.playerToMove());
    const makers = {
      Game: (...given) => new Game(...given),
      Messages: (...given) => new Messages(...given),
    };
    const { choose, judge, review } = bots;
    const values = [...NEVER_RIGHT, ...ODD, other, other.view(0), new Uint8Array(3)];
    const firsts = [0, "en", "AS", start];
    const targets = [Game, View, GameRecord, Messages, makers, { choose, judge, review }, view];
    targets.push(view.selection(), GameRecord.fromGame(start), new Messages("fr"), start);
    for (const shared of targets) {
      for (const method of methods(shared)) {
        const second = shared === targets[5] ? [] : firsts;
        const lists = values.flatMap((value) => [
          [value],
          ...second.map((first) => [first, value]),
        ]);
        for (const given of shared[method].length > 0 || shared === makers
          ? lists
          : values.map((value) => [value])) {
          const target = shared === start ? start.clone() : shared;
          try {
            target[method](...given);
          } catch (error) {
            ok(
              error instanceof GameError && error.code && error.message,
              `${method}: ${error.stack}`,
            );
            if (shared === start) deepEqual(target.save(), start.save());
          }
        }
      }
    }
    ok(start.playout().outcome);
  });

  test(`${name}: a number is never bent into range`, () => {
    const game = underWay(api);
    const calls = [
      (value) => game.view(value),
      (value) => game.resign(value),
      (value) => game.play(value),
      (value) => game.history(0, value),
      (value) => game.playout({ seed: value }),
      (value) => game.playout({ maxPlies: value }),
      (value) => new api.Game(value),
      (value) => new api.Game({ rules: value }),
      (value) => api.GameRecord.fromGame(value),
    ];
    for (const call of calls) {
      for (const value of [...NEVER_RIGHT, null, other]) {
        throws(() => call(value), { code: "invalid_argument" }, `${call} ${String(value)}`);
      }
    }
    throws(() => game.resign(game.players().length), { code: "no_such_player" });
    throws(() => new api.Game({ rule: "casual" }), { message: /"rule"/ });
    throws(() => api.Game.fromJSON(other), { code: "invalid_data" });
  });

  test(`${name}: a game that has been moved out of the module goes on as it was`, () => {
    const games = [0, 3, 20, 10_000].map((plies) => underWay(api, plies));
    games[2].undo();
    games[1].resign(0);
    const facts = () => games.map((game) => [game.save(), game.snapshot(0), game.diagram()]);
    const before = facts();
    for (let count = 0; count < 3000; count++) new api.Game();
    deepEqual(facts(), before);
    dealIfDue(games[2]).play(games[2].legalMoves()[0]);
    equal(games[2].ply(), 20);
  });
}

test("a million games in one loop, with no freeing, take bounded memory", () => {
  const script = `
    import { Game } from "checkers-jackaroo/jackaroo";
    const make = (count) => { while (count--) new Game(); return process.memoryUsage().external; };
    console.log(-make(50_000) + make(1_000_000));`;
  const flags = ["--max-old-space-size=32", "--input-type=module", "--eval", script];
  // A leak of two bytes a game would show.
  ok(Number(execFileSync(process.execPath, flags)) < 2_000_000);
});
