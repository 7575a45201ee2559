import { Game } from "checkers-jackaroo/jackaroo";
import type { Page } from "@playwright/test";
import { control, expect, litSpots, middleOf, setPace, sit, storedGame, tap, test } from "./page";

const at = (position: string) => new Game({ position, seed: 1 });
const moves = async (page: Page) => Game.restore(await storedGame(page)).moves();

test("a 7 is split on the board, and a finger may miss", async ({ page }) => {
  await sit(page, "jackaroo", at("2n 3,20/8 7S2D/KHQH - 1 0"), [null, 1]);
  await expect(control(page, "card-7S")).toHaveText(/\+7Split/);
  await tap(page, "track-3");
  await expect(page.locator(".refusal")).toHaveText("Choose a card first");
  await tap(page, "card-2D", "card-7S");
  expect(await litSpots(page)).toEqual(["track-3", "track-20"]);
  const { x, y } = await middleOf(page, "track-20");
  await page.mouse.click(x - 4, y - 20);
  await expect(control(page, "track-20")).toHaveClass(/chosen/);

  await tap(page, "track-3");
  await expect(control(page, "track-8")).toHaveClass(/takes/);
  await tap(page, "track-8");
  await expect(control(page, "track-8")).toHaveAccessibleName(/marble of Blue/);
  await expect(control(page, "home-1")).toHaveAccessibleName(/marbles: 4/);
  expect(await litSpots(page)).toEqual(["track-22"]);
  await tap(page, "back");
  await expect(control(page, "track-8")).toHaveAccessibleName(/marble of Red/);
  await tap(page, "steps-5", "track-22");
  expect((await moves(page))[0]).toBe("7S 3+5,20+2");
});

test("two people swap, burn, discard and fold", async ({ page }) => {
  await sit(page, "jackaroo", at("2c 3/20 JSTS4D/2H3H5H - 1 0"), [null, null]);
  await tap(page, "reveal", "card-JS", "track-20");
  // With one marble and one goal, a tap on the marble is enough.
  await tap(page, "reveal", "card-2H", "track-3");
  await tap(page, "reveal", "card-TS", "burn", "reveal");
  await expect(page.locator(".prompt")).toContainText("you must burn a card");
  await tap(page, "card-3H", "discard");
  expect(await moves(page)).toEqual(["JS 3~20", "2H 3+2", "TS burn", "3H discard"]);

  const folding = await page.context().newPage();
  await page.evaluate(() => localStorage.clear());
  await sit(folding, "jackaroo", at("2n+fold -/20 2S3S/2H3H - 1 0"), [null, null]);
  await tap(folding, "reveal");
  await expect(folding.locator(".prompt")).toContainText("no card can be played");
  await tap(folding, "fold");
  expect(await moves(folding)).toEqual(["fold"]);
});

test("with several people, a hand is in the page only for its owner", async ({ page }) => {
  const blue = /Queen|card-QS/;
  const red = /King|card-KH/;
  const body = () => page.locator("body").innerHTML();
  const expectNoHand = async () => {
    await control(page, "reveal").waitFor();
    await expect(page.locator(".hand .card")).toHaveCount(0);
    expect(await body()).not.toMatch(blue);
    expect(await body()).not.toMatch(red);
  };
  await sit(page, "jackaroo", at("3n 3/22/41 2SQS/2HKH/2D3D - 2 0"), [null, null, 1]);
  await expectNoHand();
  await expect(control(page, "hint")).toBeDisabled();
  await tap(page, "reveal", "hint");
  await expect(page.locator(".prompt")).toContainText("Hint:");
  expect(await body()).toMatch(blue);
  expect(await body()).not.toMatch(red);

  await tap(page, "card-2S", "track-5");
  await expectNoHand();
  await tap(page, "reveal");
  expect(await body()).toMatch(red);
  expect(await body()).not.toMatch(blue);
  await page.reload();
  await expectNoHand();
  await tap(page, "reveal", "undo");
  await expectNoHand();
  await expect(control(page, "reveal")).toContainText("Blue");
});

test("undo goes back past the bots and the deal, and they play the same again", async ({
  page,
}) => {
  const position = "4n 3/22/41/60 2S/2H/2D/2C - 3 0";
  await sit(page, "jackaroo", at(position), [null, 1, 1, 1]);
  const play = async () => {
    await tap(page, "card-2S", "track-5");
    await expect(page.locator(".hand .card")).toHaveCount(4);
    await expect(page.locator(".prompt")).toContainText("Your turn");
    return Game.restore(await storedGame(page)).position();
  };
  const first = await play();
  await tap(page, "undo");
  expect(await moves(page)).toEqual([]);
  await expect(control(page, "undo")).toBeDisabled();
  expect(await play()).toBe(first);
});

test("a marble travels its path, and taps meanwhile do nothing", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await setPace(page, "quick");
  await sit(page, "jackaroo", at("2n 3/40 6S2D/2H3H - 1 0"), [null, 1]);
  await tap(page, "card-6S");
  // No timer can fire within one script, so these taps all fall in the animation.
  const frames = await page.evaluate(() => {
    for (const key of ["track-9", "card-2D", "track-9", "track-11"]) {
      document.querySelector<HTMLElement>(`[data-key=${key}]`)?.click();
    }
    const [travel] = [...document.querySelectorAll(".marble")].flatMap((m) => m.getAnimations());
    return (travel?.effect as KeyframeEffect).getKeyframes().length;
  });
  // Seven cells, and the top of each hop between them.
  expect(frames).toBe(7 + 6);
  await expect(page.locator(".moves li")).toHaveCount(2);
  await expect(page.locator(".prompt")).toContainText("Your turn: choose a card");
  expect((await moves(page))[0]).toBe("6S 3+6");
});
