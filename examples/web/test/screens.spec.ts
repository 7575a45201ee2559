import { Game } from "checkers-jackaroo/jackaroo";
import { control, expect, middleOf, sit, storedGame, tap, test } from "./page";

test("the start screen sets the seats and the rules", async ({ page }) => {
  await page.goto("./");
  await control(page, "players").selectOption("3");
  await control(page, "name-0").fill("Sara");
  await control(page, "seat-1").selectOption("person");
  await expect(control(page, "lap")).toBeHidden();
  await page.getByText("House rules").click();
  await page.getByRole("checkbox", { name: "Another lap" }).check();
  await expect(control(page, "lap")).toBeFocused();
  await tap(page, "play");
  await expect(control(page, "reveal")).toContainText("Sara");
  await expect(page.locator(".plate small")).toHaveText(["Person", "Person", "Level 2"]);
  expect(Game.restore(await storedGame(page)).rules()).toBe("3n+lap");
});

test("each language fits a phone and a desktop, and none mirrors the board", async ({ page }) => {
  const game = new Game({ rules: "4c+deal=6", seed: 1 });
  game.deal();
  await sit(page, "jackaroo", game, [null, 1, 1, 1]);
  const languages = [
    ["fr", "ltr", "À vous"],
    ["ar", "rtl", "دورك"],
    ["en", "ltr", "Your turn"],
  ];
  for (const [language = "", direction = "", prompt = ""] of languages) {
    await tap(page, "menu");
    await control(page, "language").selectOption(language);
    await expect(page.locator(`html[lang=${language}]`)).toHaveAttribute("dir", direction);
    await expect(page.getByRole("status")).toContainText(prompt);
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

  const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
  const inLight = await ink();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await ink()).not.toBe(inLight);
});
