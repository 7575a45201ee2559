import { Game } from "checkers-jackaroo/checkers";
import { control, expect, KEY, sit, stored, storedText, tap, test, visitWith } from "./page";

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
  await visitWith(page, good);
  for (const text of damaged) {
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text] as const);
    await page.reload();
    await expect(page.locator(".notice")).toContainText("could not be restored");
  }
  await tap(page, "checkers", "play", "close");
  expect(await stored(page)).toBe(damaged.at(-1));
  await tap(page, "play", "yes");
  await expect(page.locator(".notice")).toHaveCount(0);
  expect(await stored(page)).toContain('"kind":"checkers"');
  expect(await stored(page)).not.toContain("11-25");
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
