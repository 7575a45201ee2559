import { Game } from "checkers-jackaroo/jackaroo";
import {
  control,
  downloaded,
  expect,
  sit,
  speak,
  stored,
  storedGame,
  tap,
  test,
  upload,
} from "./page";

test("a downloaded record opens again, with its seats", async ({ page }) => {
  const game = new Game({ rules: "2n", seed: 1 });
  game.playout({ seed: 1, maxPlies: 12 });
  await sit(page, "jackaroo", game, game.playerToMove() === 0 ? [null, 4] : [4, null]);
  await tap(page, "menu", "download");
  await expect(page.getByRole("dialog")).toContainText("shows every hand");
  const record = await downloaded(page, "yes");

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
  await expect(control(page, "earlier")).toHaveCount(0);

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
  // The override that would turn the rest round is gone, and the name has its own direction.
  expect(await page.locator(".far strong[dir=auto]").textContent()).toBe("سارة 2");

  // Checkers would read this too, but without its option.
  await tap(page, "home", "checkers");
  await upload(page, "english.pdn", '[GameType "21"]\n[Rules "english+giveaway"]\n1. 11-15 *');
  await expect(page.locator("h1")).toHaveText("English draughts");
  expect(await stored(page)).toContain("english+giveaway");
});

test("a game in doubt is asked about, and its tags and notes are shown and kept", async ({
  page,
}) => {
  await page.goto("./");
  const moves = "{A quiet start} 1. c3-d4 {the usual} (1. g3-h4 {on the edge} b6-a5) f6-g5 *";
  await upload(page, "club.pdn", `[Site "Kazan"] [White "Ada"] ${moves}`);
  await control(page, "rules").filter({ hasText: "Russian draughts" }).click();
  await expect(page.locator("h1")).toHaveText("Russian draughts");
  await page.reload();
  await expect(page.locator(".note")).toHaveText([
    /A quiet start/,
    /the usual.*\(g3-h4 .on the edge. b6-a5\)/,
    "",
  ]);
  await tap(page, "menu", "review-now", "previous");
  await expect(page.locator(".prompt")).toContainText("the usual");
  const record = await downloaded(page, "done", "menu", "download");
  for (const kept of ['[Site "Kazan"]', "{the usual}", "g3-h4"]) expect(record).toContain(kept);
});

test("a collection lists all its games, and can be searched", async ({ page }) => {
  await page.goto("./");
  const games = Array.from({ length: 600 }, (_, n) => `[GameType "21"] [White "W${n}"] 1. 11-15 *`);
  games.push(
    '[GameType "20"] [White "Émile"] [Date "1952.03.??"] [Result "2-0"] 1. 32-28 2-0',
    '[White "Olga"] 1. c3-d4 f6-g5 *',
  );
  await upload(page, "club.pdn", games.join("\n\n"));
  await expect(page.getByRole("dialog")).toContainText("602 of 602");
  await expect(async () => {
    await page.locator(".found").evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await expect(page.locator(".found li")).toHaveCount(602, { timeout: 50 });
  }).toPass({ intervals: [0] });
  await control(page, "search").fill("emile 1952");
  await expect(page.locator(".found li")).toHaveText([/Émile.*White wins.*1952\.03/]);
  await control(page, "search").fill("olga");
  await tap(page, "game");
  await control(page, "rules").filter({ hasText: "Russian" }).click();
  await expect(page.locator(".board")).toContainText("Olga");
});

test("a file's faults are told in the page's language", async ({ page }) => {
  await page.goto("./");
  await speak(page, "fr");
  for (const [contents, reason] of [
    ["Dear Sara,", "aucune partie"],
    ['[Jackaroo "99"]', /Ligne 1.*plus récente/],
    ['[GameType "21"]\n1. 8-11 *', /Ligne 2.*un coup est impossible \(la case 11 est occupée\)/],
    ['[GameType "20"]\n1. 37-32 *', "la case 32 est occupée"],
    ['[GameType "21"]\n1. 11-15 bravo 22-18 *', "gardé en commentaire"],
  ] as const) {
    await upload(page, "club.pdn", contents);
    await expect(page.locator(".notice")).toContainText(reason);
  }
});
