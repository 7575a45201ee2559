import { Game } from "checkers-jackaroo/jackaroo";
import type { Page } from "@playwright/test";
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

  await sit(page, "jackaroo", at("2n+fold -/20 2S3S/2H3H - 1 0"), [null, null]);
  await tap(page, "reveal");
  await expect(page.locator(".prompt")).toContainText("no card can be played");
  await tap(page, "fold");
  expect(await moves(page)).toEqual(["fold"]);
});

test("the second half of a 7 previews its own count, and its own kill", async ({ page }) => {
  await sit(page, "jackaroo", at("4n 3,20/8/45/60 7S/2H/2D/2C - 3 0"), [null, 1, 1, 1]);
  await tap(page, "card-7S", "track-3", "steps-1");
  await expect(control(page, "track-26")).toHaveText("6");
  await tap(page, "back", "steps-5");
  await expect(control(page, "track-22")).toHaveText("2");
  await expect(control(page, "track-22")).not.toHaveClass(/takes/);
});

test("a blocked marble and a dimmed card say what is in the way, and show where", async ({
  page,
}) => {
  await sit(page, "jackaroo", at("2n 5,6/38 3SJS/2H3H - 1 0"), [null, 1]);
  await tap(page, "card-JS", "track-5");
  await expect(page.locator(".refusal")).toHaveText(/^Jack.*no marble to swap with the one on 5/);
  await tap(page, "card-3S");
  await expect(control(page, "track-6")).toHaveClass(/chosen/);
  // Off the blocked marble's middle, and well within reach of the one that can move.
  const [blocked, free] = [await middleOf(page, "track-5"), await middleOf(page, "track-6")];
  await page.mouse.click(0.6 * blocked.x + 0.4 * free.x, 0.6 * blocked.y + 0.4 * free.y);
  await expect(page.locator(".refusal")).toHaveText(/marble on 5 cannot pass.* on 6/);
  await expect(page.locator(".tag")).toHaveText(["5", "6"]);
  expect(await moves(page)).toEqual([]);

  await drag(page, "track-6", "track-9");
  await expect(page.locator(".moves li")).toHaveCount(2);
  expect((await moves(page))[0]).toBe("3S 6+3");
  await tap(page, "moves", "ply-1");
  await expect(page.locator(".tag")).toHaveText(["6", "9"]);
});

test("a newcomer is taught in place", async ({ page }) => {
  await sit(page, "jackaroo", at("4c -/-/-/- 2S/2H/2D/2C - 3 0"), [null, 1, 1, 1]);
  await expect(page.locator(".prompt")).toContainText(/an Ace or a King.*Discard/);
  for (const lesson of ["The goal", "Ace", "discard", "protected", "Complex", "partner"]) {
    await expect(control(page, "tip")).toContainText(lesson);
    await control(page, "tip").click();
  }
  for (const [position, lesson] of [
    ["4n 0/-/-/- 2S", "protected"],
    ["4c 3/-/-/- 5S", "Complex"],
    ["4n s1,s2,s3,s4/-/40/- 2S", "now move your partner"],
  ] as const) {
    await sit(page, "jackaroo", at(`${position}/2H/2D/2C - 3 0`), [null, 1, 1, 1]);
    await expect(control(page, "tip")).toContainText(lesson);
  }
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

test("with two people, no download and no undo shows a hand in a game that goes on", async ({
  page,
}) => {
  await sit(page, "jackaroo", at("2n 3/40 2SQS/2HKH - 1 0"), [null, null]);
  await tap(page, "reveal", "card-2S", "track-5");
  const { x, y } = await middleOf(page, "home-0");
  await tap(page, "reveal", "card-2H", "track-42");
  await control(page, "reveal").waitFor();
  // The board stays as Red saw it until Blue has the screen.
  expect(await middleOf(page, "home-1")).toEqual({ x, y });
  await tap(page, "reveal", "menu");
  await expect(page.locator("[data-key=download], [data-key=review-now]")).toHaveCount(0);
  await tap(page, "resign", "yes", "review", "done");
  await expect(control(page, "undo")).toBeDisabled();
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

test("a marble travels its path, and taps meanwhile do nothing", async ({ page, browser }) => {
  if (canEmulate(browser)) await page.emulateMedia({ reducedMotion: "no-preference" });
  await setPace(page, "quick");
  await sit(page, "jackaroo", at("2n 3/40 6S2D/2H3H - 1 0"), [null, 1]);
  await tap(page, "card-6S");
  // The animation's timer cannot overtake these, so the taps all fall before it or in it.
  const frames = await page.evaluate(async () => {
    for (let round = 0; round < 2; round++) {
      for (const key of ["track-9", "card-2D", "track-9", "track-11"]) {
        document.querySelector<HTMLElement>(`[data-key=${key}]`)?.click();
      }
      await new Promise((resolve) => setTimeout(resolve));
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
