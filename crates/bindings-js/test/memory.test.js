// Each case runs in a process of its own, with a cap on the memory of WebAssembly.

import { equal } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

const PAGES_IN_A_MEGABYTE = 16;
const SLOW_FRISIAN =
  '[GameType "40"] [FEN "W:WK49:B3,K7,K8,K9,K10,K12,14,17,23,K25,26,28,K29,K30,K31,34,K37,K43,K44,K48"] *';

function within(megabytes, script) {
  const cap = `--wasm-max-mem-pages=${megabytes * PAGES_IN_A_MEGABYTE}`;
  const flags = [cap, "--expose-gc", "--input-type=module", "--eval", script];
  return execFileSync(process.execPath, flags, { encoding: "utf8" }).trim();
}

test("games that are disposed of take no memory, even in one loop", () => {
  const script = `
    import { Game } from "checkers-jackaroo/jackaroo";
    let count = 0;
    for (; count < 200_000; count++) new Game({ seed: 1 })[Symbol.dispose]();
    console.log(count);`;
  equal(within(2, script), "200000");
});

test("a second disposal does nothing", () => {
  const script = `
    import { Game } from "checkers-jackaroo/checkers";
    const [game, other] = [new Game(), new Game()];
    game[Symbol.dispose]();
    game[Symbol.dispose]();
    console.log(other.play("11-15"));`;
  equal(within(2, script), "11-15");
});

test("games that are only dropped are collected", () => {
  const script = `
    import { Game } from "checkers-jackaroo/checkers";
    let count = 0;
    while (count < 20_000) {
      do new Game().playout();
      while (++count % 500);
      gc();
      await new Promise((resolve) => setTimeout(resolve));
    }
    console.log(count);`;
  equal(within(16, script), "20000");
});

test("the hardest Frisian position is listed in 16 MB, and with less it fails alone", () => {
  const script = `
    import { Game, GameRecord } from "checkers-jackaroo/draughts";
    const other = new Game();
    other.play("32-28");
    try {
      console.log(GameRecord.parse(${JSON.stringify(SLOW_FRISIAN)}).toGame().legalMoves().length);
    } catch (error) {
      console.log(error.name);
    }
    console.log(other.play("19-23"), other.legalMoves()[0], new Game().playout().plies > 0);`;
  equal(within(16, script), "30\n19-23 28x19 true");
  equal(within(2, script), "RuntimeError\n19-23 28x19 true");
});
