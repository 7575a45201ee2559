import * as checkers from "checkers-jackaroo/checkers";
import * as draughts from "checkers-jackaroo/draughts";
import * as jackaroo from "checkers-jackaroo/jackaroo";
import { clickToTheEnd, control, expect, sit, storedGame, tap, test } from "./page";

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
  await expect(page.locator(".review small")).toContainText("Blunders:");
  await tap(page, "first");
  await expect(page.locator(".pieces .piece")).toHaveCount(24);
  await tap(page, "slip");
  await expect(page.locator(".prompt")).toContainText(/mistake|blunder/);
  await tap(page, "better");
  await expect(page.locator(".prompt")).toContainText("Better:");
  await expect(page.locator(".trail-hint")).toHaveCount(1);
  await tap(page, "done", "again");
  await expect(page.locator(".moves li")).toHaveCount(0);
});

test("Russian draughts is played to the end by clicking", async ({ page }) => {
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
  test(`${kind} is played to the end by keyboard, with the focus always shown`, async ({
    page,
  }) => {
    await sit(page, kind, game, [...levels]);
    const next = ":is(.lit, [data-key=reveal], [data-key=again]):focus-visible";
    await page.locator(".lit, [data-key=reveal]").first().waitFor();
    while ((await page.locator(next).count()) === 0) await page.keyboard.press("Tab");
    for (;;) {
      const focused = await page.waitForFunction(
        (selector) => document.querySelector<HTMLElement>(selector)?.dataset.key,
        next,
      );
      if ((await focused.jsonValue()) === "again") break;
      await page.keyboard.press("Enter");
    }
    await expect(page.locator(".end h2")).toContainText("wins");
  });
}
