import { Game } from "checkers-jackaroo/checkers";
import * as draughts from "checkers-jackaroo/draughts";
import {
  canEmulate,
  control,
  drag,
  expect,
  litSpots,
  middleOf,
  setPace,
  sit,
  storedGame,
  tap,
  test,
} from "./page";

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

test("a piece is huffed with one tap, and the page says why", async ({ page }) => {
  const game = new Game({ rules: "tournament+captures=huffing" });
  for (const move of ["11-15", "22-18", "9-13"]) game.play(move);
  await sit(page, "checkers", game, [null, null]);
  await expect(page.locator(".prompt")).toContainText(/huff.*passed up a capture/);
  await tap(page, "square-15");
  await expect(control(page, "square-15")).toHaveAccessibleName(/empty/);
  await expect(page.locator(".prompt")).toContainText("on 15, as its side passed up a capture");
});

test("a forced capture is drawn, and a second click keeps the true reason", async ({ page }) => {
  await sit(page, "checkers", new Game({ position: "W:W22,24,28,32:B18,1" }), [null, null]);
  await expect(page.locator(".trail-forced")).toHaveCount(1);
  await tap(page, "square-32", "square-27");
  await expect(page.locator(".refusal")).toHaveText("A capture is forced: 22x15");
  await tap(page, "square-22", "square-17", "square-28");
  await expect(page.locator(".refusal")).toHaveText(/capture is forced|blocked/);
  await tap(page, "square-18");
  await expect(page.locator(".blamed")).toHaveCount(1);
});

test("a capture in the making is drawn as it stands", async ({ page }) => {
  const begin = async (rules: string, position: string, ...squares: string[]) => {
    await sit(page, "draughts", new draughts.Game({ rules, position }), [null, null]);
    await tap(page, ...squares.map((square) => `square-${square}`));
  };
  await begin("turkish", "W:WKc1:Bc3,d5,e4,d3,b3", "c1", "c5", "e5", "e3", "c3");
  await expect(control(page, "square-c3")).toHaveAccessibleName("c3, white king, chosen");
  await expect(page.locator(".pieces .white:not(.jumped) .crown")).toHaveCount(1);
  await expect(page.locator(".jumped")).toHaveCount(4);

  // Only one way round this ring is among the legal moves.
  for (const first of ["22", "24"]) {
    await begin("international", "W:W33:B28,29,18,19", "33", first, "13");
    await expect(page.locator(".jumped")).toHaveCount(2);
    await expect(control(page, first === "22" ? "square-29" : "square-28")).toHaveAccessibleName(
      /black/,
    );
  }

  await begin("russian", "W:Wb6:Bc7,f6", "b6", "d8");
  await expect(control(page, "square-d8")).toHaveAccessibleName("d8, white king, chosen");
  await expect(page.locator(".pieces .crown")).toHaveCount(1);
});

test("pieces are dragged, and a whole square is a target", async ({ page }) => {
  await sit(page, "checkers", new Game({ position: "B:W14,23,32:B1,5" }), [null, null]);
  await drag(page, "square-1", "square-10");
  await expect(page.locator(".refusal")).toBeVisible();
  await drag(page, "square-5", "square-9");
  // The very corner of a square, next to the corner of another that is lit.
  const { x, y } = await middleOf(page, "square-14");
  await page.mouse.click(x + 19, y + 19);
  await expect(control(page, "square-14")).toHaveClass(/chosen/);
  await drag(page, "square-14", "square-5");
  expect(Game.restore(await storedGame(page)).moves()).toEqual(["5-9", "14x5"]);

  await sit(page, "checkers", new Game({ position: "B:W6,15,32:B1" }), [null, null]);
  await drag(page, "square-1", "square-19");
  expect(Game.restore(await storedGame(page)).moves()).toEqual(["1x10x19"]);
});

test("giveaway says that its aim is reversed, and a phone can read the squares", async ({
  page,
}) => {
  await sit(page, "draughts", new draughts.Game({ rules: "canadian+giveaway" }), [null, null]);
  await expect(control(page, "tip")).toContainText("Giveaway reverses the aim");
  const name = await control(page, "square-72").evaluate((square) => {
    const { content, fontSize } = getComputedStyle(square, "::before");
    return { isShown: content !== "none", size: parseFloat(fontSize) };
  });
  expect(name).toEqual({ isShown: true, size: 10 });
});

test("the arrow keys cross the board, and nothing moves under reduced motion", async ({
  page,
  browser,
}) => {
  if (canEmulate(browser)) await setPace(page, "relaxed");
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
  await expect(page.locator(".prompt")).toContainText("Black: choose a piece");
  expect(draughts.Game.restore(await storedGame(page)).moves()).toEqual(["b3-b4"]);
});
