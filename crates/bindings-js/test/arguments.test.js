import { deepEqual, ok, throws } from "node:assert/strict";
import { test } from "node:test";

import * as files from "checkers-jackaroo/files";

import { GAMES, checkers, jackaroo, underWay } from "./common.js";

const cycle = {};
cycle.cycle = cycle;
const NEVER_RIGHT = [NaN, -1, 0.5, 2 ** 53, Infinity, -1n, 2n ** 64n, true, Symbol("x"), () => 0];
const ODD = [null, undefined, "", "\ud800", "9".repeat(1000), 4, 256, [], [0], {}, cycle];
const INTERNAL = /^(constructor|free|__.*)$/;

/** Every public method of an object, or static method of a class. */
function methods(target) {
  const found = new Set();
  for (
    let at = target;
    ![Object.prototype, Function.prototype].includes(at);
    at = Object.getPrototypeOf(at)
  ) {
    for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      if (typeof value === "function" && !INTERNAL.test(key)) found.add(key);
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
    const { Table } = await import(`checkers-jackaroo/${name}/table`);
    const makers = {
      Table: (...given) => new Table(...given),
      Game: (...given) => new Game(...given),
      Messages: (...given) => new Messages(...given),
    };
    const { choose, judge, review, runJob } = bots;
    const values = [...NEVER_RIGHT, ...ODD, other, other.view(0), new Uint8Array(3)];
    const firsts = [0, "en", "AS", start];
    const targets = [
      Game,
      View,
      GameRecord,
      Messages,
      makers,
      { choose, judge, review, runJob },
      view,
    ];
    targets.push(view.selection(), GameRecord.fromGame(start), new Messages("fr"), start);
    targets.push(Table, new Table(), files.GameRecord);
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
    throws(() => game.resign(game.playerCount()), { code: "no_such_player" });
    throws(() => new api.Game({ rule: "casual" }), { message: /"rule"/ });
    throws(() => api.Game.fromJSON(other), { code: "invalid_data" });
  });
}
