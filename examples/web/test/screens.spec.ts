import { Game } from "checkers-jackaroo/jackaroo";
import * as draughts from "checkers-jackaroo/draughts";
import type { Page } from "@playwright/test";
import {
  canEmulate,
  control,
  expect,
  middleOf,
  sit,
  speak,
  storedText,
  visitWith,
  storedGame,
  tap,
  test,
} from "./page";

test("the start screen sets the seats and the rules, and a reload keeps them", async ({ page }) => {
  await page.goto("./");
  await control(page, "players").selectOption("3");
  await control(page, "name-0").fill("Sara");
  await control(page, "seat-1").selectOption("person");
  await expect(control(page, "lap")).toBeHidden();
  await page.getByText("House rules").click();
  await page.getByRole("checkbox", { name: "Another lap" }).check();
  await expect(control(page, "lap")).toBeFocused();
  await expect(control(page, "online")).toHaveCount(0);
  await page.reload();
  await tap(page, "play");
  await expect(control(page, "reveal")).toContainText("Sara");
  await expect(page.locator(".plate small")).toHaveText(["Person", "Person", "Level 2"]);
  expect(Game.restore(await storedGame(page)).rules()).toBe("3n+lap");
});

test("each language fits a phone and a desktop, and none mirrors the board", async ({
  page,
  browser,
}) => {
  const game = new Game({ rules: "4c+deal=6", seed: 1 });
  game.deal();
  await sit(page, "jackaroo", game, [null, 1, 1, 1]);
  const languages = [
    ["fr", "ltr", "À vous"],
    ["ar", "rtl", "دورك"],
    ["en", "ltr", "Your turn"],
  ];
  for (const [language = "", direction = "", prompt = ""] of languages) {
    await speak(page, language);
    await expect(page.locator(`html[lang=${language}]`)).toHaveAttribute("dir", direction);
    await expect(page.locator(".prompt")).toContainText(prompt);
    for (const width of [1280, 360]) {
      await page.setViewportSize({ width, height: 640 });
      const outside = await page
        .locator(".board, .card, .actions, .tool, .plate")
        .evaluateAll((all) =>
          all
            .filter((element) => {
              const { left, top, right, bottom } = element.getBoundingClientRect();
              return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
            })
            .map(({ className }) => className),
        );
      expect(outside).toEqual([]);
    }
    expect((await page.locator(".board").boundingBox())?.width).toBeGreaterThan(340);
    const [own, rival] = [await middleOf(page, "home-0"), await middleOf(page, "home-3")];
    expect(own.x).toBeLessThan(rival.x);
  }

  if (!canEmulate(browser)) return;
  const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
  const inLight = await ink();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await ink()).not.toBe(inLight);
});

test("house rules that would do nothing are not offered", async ({ page }) => {
  await page.goto("./");
  const offered = page.locator("[data-key=no-teams], [data-key=ten-burns], [data-key=five-enters]");
  await expect(offered).toHaveCount(2);
  await expect(control(page, "jack").locator("option")).toHaveCount(3);
  await control(page, "players").selectOption("2");
  await control(page, "mode").selectOption("Complex");
  await expect(offered).toHaveCount(1);
  await expect(control(page, "five-enters")).toBeAttached();
  await expect(control(page, "jack").locator("option")).toHaveCount(2);
});

/** The texts that do not fit their boxes. */
function cutTexts(page: Page) {
  return page.evaluate(() => {
    const ruler = document.createElement("canvas").getContext("2d");
    const ARROW = 16;
    const lists = [...document.querySelectorAll("select")].flatMap((select) => {
      const { font, paddingLeft } = getComputedStyle(select);
      if (ruler) ruler.font = font;
      const room = select.clientWidth - 2 * parseFloat(paddingLeft) - ARROW;
      return [...select.options].filter(({ text }) => (ruler?.measureText(text).width ?? 0) > room);
    });
    const framed = "main, header, h1, fieldset, .tile, .tip, .prompt, .uses, .plate strong";
    const boxes = [...document.querySelectorAll(framed)].filter(
      (box) =>
        box.scrollWidth > box.clientWidth ||
        (box.matches(".tip, .prompt") && box.scrollHeight > box.clientHeight),
    );
    return [...lists, ...boxes].map(({ textContent }) => textContent);
  });
}

for (const language of ["fr", "ar"]) {
  test(`no list, title or tip cuts its words at 360 pixels in ${language}`, async ({ page }) => {
    await sit(page, "draughts", new draughts.Game(), [null, null]);
    await speak(page, language);
    await expect(page.locator("h1")).not.toHaveText("International draughts");
    expect(await cutTexts(page)).toEqual([]);
    await tap(page, "home");
    await page.locator(".panel summary").first().click();
    for (const [kind, setting] of [
      ["draughts", "variant"],
      ["checkers", "captures"],
      ["jackaroo", "mode"],
    ] as const) {
      await tap(page, kind);
      await control(page, setting).waitFor();
      expect(await cutTexts(page)).toEqual([]);
    }
    await sit(
      page,
      "jackaroo",
      new Game({ position: "4c -/-/-/- JS5STSKS/2H3H4H6H/2D3D4D6D/2C3C4C6C - 3 0" }),
      [null, 1, 1, 1],
    );
    for (let tips = 0; tips < 6; tips++) {
      expect(await cutTexts(page)).toEqual([]);
      await control(page, "tip").click();
    }
  });
}

test("in Arabic, a Latin name that is too long keeps its beginning", async ({ page }) => {
  const game = new Game({ position: "4n 3/-/-/- 2S/2H/2D/2C - 3 0" });
  const text = storedText("jackaroo", game, [null, 1, 1, 1]);
  await visitWith(page, text.replace('"name":""', '"name":"Christopher Montgomery"'));
  await control(page, "menu").waitFor();
  await speak(page, "ar");
  await expect(page.locator(".prompt")).toContainText("دورك");
  const name = await page.getByText("Christopher Montgomery", { exact: true }).evaluate((box) => {
    const range = new Range();
    range.selectNodeContents(box);
    const hidden = box.getBoundingClientRect().left - range.getBoundingClientRect().left;
    return {
      isCut: box.scrollWidth > box.clientWidth,
      hiddenAtStart: Math.abs(Math.round(hidden)),
    };
  });
  expect(name).toEqual({ isCut: true, hiddenAtStart: 0 });
});
