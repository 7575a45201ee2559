import * as checkers from "checkers-jackaroo/checkers";
import * as draughts from "checkers-jackaroo/draughts";
import * as jackaroo from "checkers-jackaroo/jackaroo";
import { clickToTheEnd, control, expect, sit, storedGame, tap, test } from "./page";

// A table seeds its bots from these bytes, so each run plays the same games.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    let count = 0;
    const getRandomValues = (array: ArrayBufferView) => {
      new Uint8Array(array.buffer).fill(++count);
      return array;
    };
    Object.assign(crypto, { getRandomValues });
  }),
);

test("Jackaroo is played to the end by clicking", async ({ page }) => {
  const start = new jackaroo.Game({ rules: "2c+track=64+head-start", seed: 1 });
  await sit(page, "jackaroo", start, [null, 4]);
  expect(await clickToTheEnd(page)).toBeGreaterThan(50);
  const game = jackaroo.Game.restore(await storedGame(page));
  expect(game.ending()).toHaveProperty("allSafe");
  await expect(page.locator(".end")).toContainText("marbles are safe");
  await expect(page.locator(".moves li")).toHaveCount(game.ply());

  await tap(page, "review", "first");
  await expect(page.locator(".prompt")).toContainText(`Move 0 of ${game.ply()}`);
  await expect(control(page, "home-1")).toHaveAccessibleName("Home of Red, marbles: 3");
  await tap(page, "last", "previous");
  await expect(page.locator(".prompt")).toContainText(`Move ${game.ply() - 1} of`);
});

test("checkers is played to the end by clicking, and reviewed", async ({ page }) => {
  await sit(page, "checkers", new checkers.Game(), [null, 3]);
  await clickToTheEnd(page);
  const game = checkers.Game.restore(await storedGame(page));
  expect(game.outcome()).toEqual({ win: 1 });
  await expect(page.locator(".end h2")).toHaveText("White wins");
  await expect(page.locator(".end p")).toHaveText(/^Black /);

  await tap(page, "review");
  await expect(page.locator(".review small")).toContainText(/^Black: mistakes \d+, blunders/);
  await tap(page, "first");
  await expect(page.locator(".pieces .piece")).toHaveCount(24);
  await tap(page, "slip");
  await expect(page.locator(".prompt")).toContainText(/mistake|blunder/);
  await tap(page, "better");
  await expect(page.locator(".prompt")).toContainText("Better:");
  await expect(page.locator(".trail-hint")).toHaveCount(1);
  await tap(page, "done", "again");
  await expect(page.locator(".near")).toContainText(/White.*You/);
  await expect(page.locator(".moves li")).toHaveCount(1);
});

test("a review counts each player's mistakes apart", async ({ page }) => {
  // White leaves a man to be taken for nothing, and Black's one move is forced.
  const game = new checkers.Game({ position: "W:W23,32:B10,14" });
  for (const move of ["23-18", "14x23"]) game.play(move);
  await sit(page, "checkers", game, [null, null]);
  await tap(page, "menu", "review-now");
  await expect(page.locator(".review small")).toHaveText([
    "Black: mistakes 0, blunders 0",
    /^White: mistakes (1, blunders 0|0, blunders 1)$/,
  ]);
});

test("Russian draughts is played to the end by clicking", { tag: "@long" }, async ({ page }) => {
  await sit(page, "draughts", new draughts.Game({ rules: "russian" }), [3, null]);
  await clickToTheEnd(page);
  expect(draughts.Game.restore(await storedGame(page)).outcome()).toEqual({ win: 0 });
  await expect(page.locator(".end h2")).toHaveText("Black wins");
});

const BY_KEYBOARD = [
  ["checkers", new checkers.Game(), [null, 3]],
  [
    "jackaroo",
    new jackaroo.Game({ position: "2n 66,s2,s3,s4/25,s2,s3,s4 -/- * 1 -", seed: 2 }),
    [null, null],
  ],
] as const;

for (const [kind, game, levels] of BY_KEYBOARD) {
  test(
    `${kind} is played to the end by keyboard, with the focus always shown`,
    { tag: "@long" },
    async ({ page }) => {
      await sit(page, kind, game, [...levels]);
      const next = ":is(.lit, .hand-over, .end):focus-visible";
      await page.locator(".lit, .hand-over").first().waitFor();
      const first = ":is(.lit, [data-key=reveal]):focus-visible";
      while ((await page.locator(first).count()) === 0) await page.keyboard.press("Tab");
      for (;;) {
        await page.keyboard.press("Enter");
        const focused = await page.waitForFunction(
          (selector) => document.querySelector(selector)?.className,
          next,
        );
        const classes = (await focused.jsonValue()) ?? "";
        if (classes.includes("panel end")) break;
        // A panel takes the focus itself, and its button is one Tab on.
        if (classes.includes("hand-over")) await page.keyboard.press("Tab");
      }
      await expect(page.locator(".end h2")).toContainText("wins");
    },
  );
}
