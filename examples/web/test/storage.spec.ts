import { readFileSync } from "node:fs";
import { Game } from "checkers-jackaroo/checkers";
import * as jackaroo from "checkers-jackaroo/jackaroo";
import {
  control,
  downloaded,
  expect,
  KEY,
  sit,
  storedGame,
  storedText,
  tap,
  test,
  upload,
  visitWith,
} from "./page";

test("a reload resumes the game, and a second tab takes it over", async ({ page, context }) => {
  await sit(page, "checkers", new Game(), [null, null]);
  await tap(page, "square-11", "square-15");
  const second = await context.newPage();
  await second.goto("./");
  await tap(second, "square-22", "square-18");
  await expect(page.locator("h1")).toHaveText("Play has gone on in another tab");
  await tap(page, "here");
  await expect(page.locator(".moves li")).toHaveCount(2);
  await page.reload();
  await expect(page.locator(".moves li")).toHaveCount(2);
});

test("a game that cannot be restored is kept until its owner gives it up", async ({ page }) => {
  const game = new Game();
  game.play("11-15");
  const good = storedText("checkers", game, [null, 1]);
  const damaged = [
    good.slice(0, 40),
    "null",
    good.replace('"level":1', '"level":9'),
    good.replace("11-15", "11-25"),
  ];
  for (const text of damaged) {
    await visitWith(page, text);
    await expect(page.locator(".notice")).toContainText("could not be restored");
  }
  const copy = await downloaded(page, "rescue");
  await upload(page, "saved-game.json", copy);
  await expect(page.locator("[data-topic=file]")).toContainText("a damaged one");
  await upload(page, "saved-game.json", copy.replace("11-25", "11-15"));
  await expect(page.locator(".moves li").first()).toHaveText("Black plays 11-15");

  const kept = () => page.evaluate((key) => localStorage.getItem(key), KEY);
  expect(await kept()).toBe(damaged.at(-1));
  await tap(page, "home");
  await page.getByText("Your games (2)").click();
  await control(page, "delete").last().click();
  await tap(page, "yes");
  await expect(control(page, "earlier")).toHaveCount(1);
  expect(await kept()).toBeNull();
});

test("the games that version 0.1.1 of the page stored resume", async ({ page }) => {
  const sample = (name: string) => readFileSync(`test/samples/${name}-page-1.json`, "utf8");
  for (const [name, plates, moves] of [
    ["checkers", [/Sara.*You/, /White.*Level 2/], 4],
    ["draughts", [/Black.*Level 2/, /Sara.*You/], 4],
    ["jackaroo", [/Sara.*You/, /Level 2/, /Level 2/, /Level 2/], 20],
  ] as const) {
    await visitWith(page, sample(name));
    await expect(page.locator(".prompt")).toContainText("Your turn");
    await expect(page.locator(".plate")).toHaveText([...plates]);
    await expect(page.locator(".moves li")).toHaveCount(moves);
    const { game } = JSON.parse(await storedGame(page));
    expect({ ...game, version: 1 }).toEqual(JSON.parse(sample(name)).saved.game);
  }
  // The deals to come are the same too.
  const [then, now] = [JSON.parse(sample("jackaroo")).saved, await storedGame(page)];
  expect(jackaroo.Game.restore(now).save()).toEqual(jackaroo.Game.restore(then).save());
});

test("a game that version 0.2.0 of the page stored resumes", async ({ page }) => {
  const sample = readFileSync("test/samples/jackaroo-page-2.json", "utf8");
  await visitWith(page, sample);
  await expect(page.locator(".plate")).toHaveText([/Sara.*You/, /Level 2/, /Level 2/, /Level 2/]);
  await expect(page.locator(".moves li")).toHaveCount(20);
  const [then, now] = [JSON.parse(sample).table, await storedGame(page)];
  expect(jackaroo.Game.restore(now).save()).toEqual(jackaroo.Game.restore(then).save());
});

test("a new game, an opened file and a rematch all keep the earlier games", async ({ page }) => {
  await sit(page, "checkers", new Game(), [null, null]);
  await tap(page, "square-11", "square-15", "menu", "resign", "yes", "again");
  await expect(page.locator(".moves li")).toHaveCount(0);
  await tap(
    page,
    "square-9",
    "square-13",
    "square-22",
    "square-18",
    "home",
    "checkers",
    "play",
    "home",
  );
  await upload(page, "club.pdn", '[GameType "21"] [Black "Ada"] [White "Bo"] 1. 12-16 *');
  await tap(page, "home");
  await page.reload();
  await page.getByText("Your games (4)").click();
  await expect(control(page, "earlier")).toHaveText([
    /Ada.*Bo/,
    /moves: 0/,
    /unfinished, moves: 2/,
    /.finished, moves: 1/,
  ]);
  await control(page, "earlier").last().click();
  await expect(page.locator(".end")).toContainText("White resigned");
});

const FAULTS = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  },
  denied: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("not allowed", "SecurityError");
      },
    });
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`storage that is ${name} is reported, and play goes on`, async ({ page }) => {
    await page.addInitScript(fault);
    await page.goto("./");
    await tap(page, "checkers", "play");
    await expect(page.locator(".notice")).toContainText("cannot be stored");
    await tap(page, "square-11", "square-15");
    await expect(control(page, "square-15")).toHaveAccessibleName(/black man/);
  });
}
