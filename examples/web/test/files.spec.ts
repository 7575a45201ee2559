import { readFileSync } from "node:fs";
import { Game } from "checkers-jackaroo/jackaroo";
import { control, expect, sit, stored, storedGame, tap, test, upload } from "./page";

test("a downloaded record opens again, with its seats", async ({ page }) => {
  const game = new Game({ rules: "2n", seed: 1 });
  game.playout({ seed: 1, maxPlies: 12 });
  await sit(page, "jackaroo", game, game.playerToMove() === 0 ? [null, 4] : [4, null]);
  const downloading = page.waitForEvent("download");
  await tap(page, "menu", "download");
  await expect(page.getByRole("dialog")).toContainText("shows every hand");
  await tap(page, "yes");
  const record = readFileSync(await (await downloading).path());

  await tap(page, "home", "checkers", "play", "home");
  await upload(page, "game.txt", record);
  await expect(page.locator(".board.jackaroo")).toContainText("Level 4");
  expect(Game.restore(await storedGame(page)).position()).toBe(game.position());
});

test("a bad file says why, and a collection asks which game", async ({ page }) => {
  await page.goto("./");
  const bad = [
    ["", "It is empty"],
    ["1. 11-15 ".repeat(250_000), "larger than 2 MB"],
    ["Dear Sara,", "holds no game"],
    ['[Jackaroo "99"]', "line 1"],
    ['[GameType "21"]\n1. 11-15 15-19 *', "15-19"],
  ];
  for (const [contents = "", reason = ""] of bad) {
    await upload(page, "<b>bad.pdn", contents);
    await expect(page.locator(".notice")).toContainText(reason);
    await expect(page.locator(".notice")).toContainText("<b>bad.pdn");
  }
  expect(await stored(page)).toBeNull();

  const collection = [
    '[GameType "21"]\n1. 11-15 *',
    '[GameType "21"]\n1. 11-25 *',
    '[GameType "25"]\n[White "<img src=x onerror=a()>"]\n[Black "\u202Eسارة 2"]\n1. c3-d4 *',
  ];
  await upload(page, "club.pdn", collection.join("\n\n"));
  await expect(page.locator(".found li")).toHaveText([/Checkers/, /cannot be read/, /<img/]);
  await control(page, "game").last().click();
  await expect(control(page, "square-d4")).toHaveAccessibleName("d4, white man");
  await expect(page.locator(".moves li")).toContainText("<img src=x onerror=a()>");
  await expect(page.locator("img")).toHaveCount(0);
  // The override that would turn the rest round is gone, and the name is isolated.
  expect(await page.locator(".far strong").textContent()).toBe("\u2068سارة 2\u2069");

  // Checkers would read this too, but without its option.
  await tap(page, "home", "checkers");
  await upload(page, "english.pdn", '[GameType "21"]\n[Rules "english+giveaway"]\n1. 11-15 *');
  await expect(page.locator("h1")).toHaveText("English draughts");
  expect(await stored(page)).toContain("english+giveaway");
});

test("a game in doubt is asked about, and a download keeps its tags and notes", async ({
  page,
}) => {
  await page.goto("./");
  await upload(
    page,
    "club.pdn",
    '[Site "Kazan"] [White "Ada"] 1. c3-d4 {the usual} (1. g3-h4) f6-g5 *',
  );
  await control(page, "rules").filter({ hasText: "russian" }).click();
  await expect(page.locator("h1")).toHaveText("Russian draughts");
  await page.reload();
  const downloading = page.waitForEvent("download");
  await tap(page, "menu", "download");
  const record = readFileSync(await (await downloading).path(), "utf8");
  for (const kept of ['[Site "Kazan"]', "{the usual}", "g3-h4"]) expect(record).toContain(kept);
});
