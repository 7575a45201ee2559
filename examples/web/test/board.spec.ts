import { Game } from "checkers-jackaroo/checkers";
import * as draughts from "checkers-jackaroo/draughts";
import { control, expect, litSpots, setPace, sit, storedGame, tap, test } from "./page";

test("a capture with two routes is chosen hop by hop", async ({ page }) => {
  await sit(page, "checkers", new Game({ position: "B:W6,7,14,15,32:B2,12" }), [null, null]);
  expect(await litSpots(page)).toEqual(["square-2"]);
  await tap(page, "square-12");
  await expect(page.locator(".refusal")).toContainText(/capture/i);
  await tap(page, "square-2", "square-9");
  await expect(page.locator(".jumped")).toHaveCount(1);
  await expect(control(page, "square-9")).toHaveAccessibleName("9, black man, chosen");
  await page.keyboard.press("Escape");
  expect((await litSpots(page)).sort()).toEqual(["square-11", "square-9"]);
  await tap(page, "square-11", "square-18");
  expect(Game.restore(await storedGame(page)).moves()).toEqual(["2x11x18"]);
});

test("a piece is huffed with one tap", async ({ page }) => {
  const game = new Game({ rules: "tournament+captures=huffing" });
  for (const move of ["11-15", "22-18", "9-13"]) game.play(move);
  await sit(page, "checkers", game, [null, null]);
  await expect(page.locator(".prompt")).toContainText("huff");
  await tap(page, "square-15");
  await expect(control(page, "square-15")).toHaveAccessibleName(/empty/);
});

test("the arrow keys cross the board, and nothing moves under reduced motion", async ({ page }) => {
  await setPace(page, "relaxed");
  await page.addInitScript(() => {
    Element.prototype.animate = () => {
      throw new Error("animated");
    };
  });
  await sit(page, "draughts", new draughts.Game({ rules: "turkish" }), [null, null]);
  await control(page, "square-a3").focus();
  for (const key of ["ArrowRight", "Enter", "ArrowUp"]) await page.keyboard.press(key);
  await expect(control(page, "square-b5")).toBeFocused();
  for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(page.getByRole("status")).toContainText("Black: choose a piece");
  expect(draughts.Game.restore(await storedGame(page)).moves()).toEqual(["b3-b4"]);
});
