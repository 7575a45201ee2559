import * as checkers from "checkers-jackaroo/checkers";
import { Game } from "checkers-jackaroo/jackaroo";
import type { Page } from "@playwright/test";
import {
  canEmulate,
  control,
  doubleTap,
  expect,
  middleOf,
  sit,
  storedGame,
  tap,
  test,
} from "./page";

const moves = async (page: Page) => checkers.Game.restore(await storedGame(page)).moves();

async function press(page: Page, key: string, times: number) {
  await control(page, key).focus();
  for (let count = 0; count < times; count++) await page.keyboard.press("Enter");
}

test("no repeated tap or Enter after a discard shows the next hand", async ({ page }) => {
  const stuck = new Game({ position: "2n -/- 2S3S6S/2H3H6H - 1 0", seed: 1 });
  await sit(page, "jackaroo", stuck, [null, null]);
  await tap(page, "reveal", "card-2S");
  const { x, y } = await middleOf(page, "discard");
  await doubleTap(page, "discard");
  await expect(control(page, "reveal")).toContainText("Red");
  // Nor does a tap there that comes much later.
  await page.mouse.click(x, y);
  await expect(page.locator(".hand .card")).toHaveCount(0);

  await doubleTap(page, "reveal");
  await expect(page.locator(".hand [aria-pressed=false]")).toHaveCount(3);
  await tap(page, "card-2H");
  await press(page, "discard", 4);
  await expect(control(page, "reveal")).toContainText("Blue");
  await expect(page.locator(".hand .card")).toHaveCount(0);
});

test("a double tap, a double click or a second Enter does not huff for the opponent", async ({
  page,
}) => {
  const game = new checkers.Game({ rules: "tournament+captures=huffing" });
  for (const move of ["11-15", "22-18"]) game.play(move);
  await sit(page, "checkers", game, [null, null]);
  for (const twice of [
    () => doubleTap(page, "square-19"),
    () => control(page, "square-19").dblclick(),
    () => press(page, "square-19", 3),
  ]) {
    await tap(page, "square-15");
    await twice();
    await expect(page.locator(".prompt")).toContainText("choose a piece to huff");
    expect((await moves(page)).slice(2)).toEqual(["15-19"]);
    await tap(page, "undo");
  }
});

test("closing a review twice does not start another game", async ({ page }) => {
  const game = new checkers.Game();
  game.play("11-15");
  game.resign(1);
  await sit(page, "checkers", game, [null, null]);
  for (const twice of [() => doubleTap(page, "done"), () => press(page, "done", 3)]) {
    await tap(page, "review");
    await twice();
    await expect(page.locator(".end")).toContainText("White resigned");
    expect(await moves(page)).toEqual(["11-15"]);
  }
});

test("a finger drags a piece, and taps quickly through a review", async ({ page, browser }) => {
  test.skip(!canEmulate(browser), "only Chromium can be given a finger");
  await sit(page, "checkers", new checkers.Game(), [null, null]);
  const [from, to] = [await middleOf(page, "square-11"), await middleOf(page, "square-15")];
  const session = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: (typeof from)[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await touch("touchMove", to);
  await expect(page.locator(".piece[style*='translate:']")).toHaveCount(1);
  await touch("touchEnd");
  await expect(page.locator(".moves li")).toHaveCount(1);
  await control(page, "square-22").tap();
  await control(page, "square-18").tap();
  await expect(page.locator(".moves li")).toHaveCount(2);

  await tap(page, "menu", "review-now");
  await doubleTap(page, "previous");
  await expect(page.locator(".prompt")).toContainText("Move 0 of 2");
});
