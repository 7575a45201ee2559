import { deepEqual, equal, match, notEqual, ok, throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { GAMES, thrown } from "./common.js";

/** Player 0 takes the first legal move until the game ends. Jobs are cloned, as for a worker. */
function playOut(table, runJob) {
  const [inputs, messages] = [["wake"], []];
  for (const input of inputs) {
    const output = table.handle(input, 0);
    inputs.push(...output.jobs.map((job) => structuredClone(runJob(structuredClone(job)))));
    messages.push(...output.messages);
    const play = output.messages.at(-1)?.view.legal_moves[0];
    if (play) inputs.push({ request: { player: 0, action: { play } } });
  }
  return messages;
}

const ask = (table, action) => table.handle({ request: { player: 0, action } }, 0).messages[0];

for (const [name, { Messages, View }] of GAMES) {
  const { Table, verifyDeals } = await import(`checkers-jackaroo/${name}/table`);
  const { runJob } = await import(`checkers-jackaroo/${name}/bots`);

  test(`${name}: a table plays a whole game, and a client puts its messages into words`, () => {
    const table = new Table({ bots: "level1", ...(verifyDeals && { rules: "2n" }) });
    const messages = playOut(table, runJob);
    const [last, history] = [messages.at(-1), messages.flatMap((news) => news.history)];
    ok(View.fromJSON(last.view).isOver());

    const french = new Messages("fr");
    const { text } = ask(Table.restore(table.save()), { join: { language: "fr" } });
    const named = new Messages("fr", { names: text.names });
    deepEqual([named.commentary(history), history.length], [text.history, last.ply]);
    const refused = ask(table, { play: "?" });
    match(french.refusal(refused), /partie/);
    if (!verifyDeals) return;

    const { deals } = last.table;
    const { commitment } = messages[0].table.deals;
    const evidence = { record: ask(table, "record").record, deals, commitment };
    verifyDeals({ ...evidence, moves: history.map(({ move }) => move) });
    const swapped = { ...evidence, deals: { ...deals, secret: "00".repeat(32) } };
    throws(() => verifyDeals(swapped), { code: "other_secret" });
  });

  test(`${name}: a job that fails leaves the table as it was`, () => {
    const table = new Table({ seats: [{ level: "level1" }, { level: "level1" }] });
    const before = table.save();
    throws(() => table.settle("wake", (job) => runJob(job.slice(1))), { code: "invalid_data" });
    deepEqual([table.save(), table.handle("wake").jobs.length], [before, 1]);
  });

  test(`${name}: a table's secret comes from the secure generator`, (t) => {
    notEqual(new Table().save(), new Table().save());
    t.mock.method(crypto, "getRandomValues", (bytes) => bytes.fill(7));
    equal(new Table().save(), new Table({}, new Uint8Array(32).fill(7)).save());
    throws(() => new Table({}, 7), { code: "invalid_argument" });
  });

  test(`${name}: a table keeps the host's time`, () => {
    const table = new Table({ seats: [{}, {}, ...(verifyDeals ? [{}, {}] : [])], clock: "60+0" });
    equal(table.handle("wake", 1000).wake_at, 61_000);
    ok(table.handle("wake", 61_000).messages[0].table.outcome);
  });
}

test("the cases that Rust, C and Python answer have the same answers", async () => {
  const cases = readFileSync(new URL("../../game-table/tests/cases.tsv", import.meta.url), "utf8");
  const rows = cases.split("\n").filter((line) => /^\w/.test(line));
  // The JSON is written again on its way in, so the place of a mistake may differ.
  const withoutPlace = (sentence) => sentence.split(" at line ")[0];
  let table, thinker;
  ok(rows.length > 0);
  for (const [call, now, text, code, answer] of rows.map((row) => row.split("\t"))) {
    const [kind] = GAMES.find(([name]) => text.includes(`"kind":"${name}"`)) ?? GAMES[0];
    const { Table } = await import(`checkers-jackaroo/${kind}/table`);
    const { runJob } = await import(`checkers-jackaroo/${kind}/bots`);
    const act = {
      create: () => ([table, thinker] = [new Table(JSON.parse(text)), runJob]),
      restore: () => ([table, thinker] = [Table.restore(text), runJob]),
      send: () => {
        const { messages } = table.settle(JSON.parse(text), thinker, Number(now));
        deepEqual(messages, JSON.parse(answer));
      },
      save: () => equal(table.save(), answer),
    }[call];
    if (code === "-") act();
    else {
      const error = thrown(act);
      deepEqual([error.code, withoutPlace(error.message)], [code, withoutPlace(answer)]);
    }
  }
});
