import { Game } from "checkers-jackaroo/checkers";
import type { Page } from "@playwright/test";
import { control, expect, sit, storedGame, tap, test } from "./page";

const moves = async (page: Page) => Game.restore(await storedGame(page)).moves();

/** Keeps back the worker's answers, until the function that this gives lets one through. */
async function holdAnswers(page: Page) {
  await page.addInitScript(() => {
    const held: (() => void)[] = [];
    Object.assign(window, { held });
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(this: Worker, listener: (event: Event) => void) {
        this.addEventListener("message", (event) => held.push(() => listener(event)));
      },
    });
  });
  return async () => {
    await page.waitForFunction("held.length > 0");
    await page.evaluate("held.shift()(), new Promise((resolve) => setTimeout(resolve))");
  };
}

test("an answer that comes after an undo, a move, a resignation or a new game is dropped", async ({
  page,
}) => {
  const release = await holdAnswers(page);
  await sit(page, "checkers", new Game(), [null, 1]);
  await tap(page, "square-11", "square-15", "undo");
  await release();
  expect(await moves(page)).toEqual([]);

  await tap(page, "hint", "square-9", "square-13");
  await release();
  await expect(page.locator(".trail-hint")).toHaveCount(0);
  await expect(page.locator(".prompt")).not.toContainText("Hint");

  await tap(page, "menu", "resign", "yes");
  await release();
  await expect(page.locator(".end")).toContainText("Black resigned");
  expect(await moves(page)).toEqual(["9-13"]);

  await tap(page, "undo");
  await expect(page.locator(".prompt")).toContainText("White is thinking");
  await tap(page, "home", "checkers", "play");
  await page.locator(".board").waitFor();
  await release();
  expect(await moves(page)).toEqual([]);
  await expect(page.locator(".prompt")).toContainText("Your turn");
});

test("a hint shows that it is thinking, and leaves the move in hand", async ({ page }) => {
  const release = await holdAnswers(page);
  await sit(page, "checkers", new Game(), [null, null]);
  await tap(page, "hint");
  await expect(control(page, "hint")).toHaveAttribute("aria-busy", "true");
  await tap(page, "square-12");
  await expect(page.locator(".prompt")).toContainText("Looking for a hint");
  await release();
  await expect(page.locator(".trail-hint")).toHaveCount(1);
  await expect(control(page, "hint")).toHaveAttribute("aria-busy", "false");
  await tap(page, "square-16");
  expect(await moves(page)).toEqual(["12-16"]);
});

test("a worker that fails is reported, and replaced", async ({ page, context }) => {
  await context.route("**/worker-*.js", (route) => route.abort());
  await sit(page, "checkers", new Game(), [1, null]);
  await expect(page.locator(".notice")).toContainText("The computer could not think");
  await context.unrouteAll();
  await control(page, "retry").click();
  await expect(page.locator(".prompt")).toContainText("Your turn");
  expect(await moves(page)).toHaveLength(1);
});
