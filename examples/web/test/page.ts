/** What the tests share: a page with a stored game, and ways to act on it. */
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  test as base,
  expect,
  type Browser,
  type BrowserContext,
  type Page,
  type WebError,
} from "@playwright/test";
import { DOWNLOADS } from "../playwright.config";

export { expect };
/** Where version 0.1 kept its one game. */
export const KEY = "checkers-jackaroo.game";

/** Scripts that run before a page also run in a new tab's blank one, which has no storage. */
export async function setPace(where: Page | BrowserContext, pace: string) {
  await where.addInitScript((value) => {
    if (location.host) localStorage.setItem("checkers-jackaroo.pace", value);
  }, pace);
}

/** Firefox cannot be given a finger, or told what its user prefers. */
export function canEmulate(browser: Browser | null) {
  return browser?.browserType().name() === "chromium";
}

/** A browser of its own, in which no test waits for a pause. */
export async function newPhone(browser: Browser, baseURL: string) {
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 360, height: 640 },
    ...(canEmulate(browser) && { reducedMotion: "reduce", hasTouch: true }),
  });
  context.setDefaultTimeout(60_000);
  await setPace(context, "instant");
  return context;
}

/**
 * Any uncaught error fails a test. A browser window for each test would cost more than most tests
 * do, so they get tabs of one, whose first tab clears the storage.
 */
export const test = base.extend<object, { firstTab: Page }>({
  firstTab: [
    async ({ browser }, use, { project }) => {
      const context = await newPhone(browser, project.use.baseURL ?? "");
      const tab = await context.newPage();
      await tab.goto("icon.svg");
      await use(tab);
      await context.close();
    },
    { scope: "worker" },
  ],
  context: async ({ firstTab }, use) => {
    const context = firstTab.context();
    const errors: Error[] = [];
    const note = (report: WebError) => errors.push(report.error());
    context.on("weberror", note);
    await firstTab.evaluate(() => localStorage.clear());
    await use(context);
    context.off("weberror", note);
    for (const tab of context.pages()) if (tab !== firstTab) await tab.close();
    expect(errors).toEqual([]);
  },
});

/** A game as version 0.1 stored it, which is also the shortest way to set one up. */
export function storedText(kind: string, game: { save(): unknown }, levels: (number | null)[]) {
  const seats = levels.map((level) => ({ name: "", level }));
  return JSON.stringify({ version: 1, kind, seats, botSeed: 1, saved: game.save() });
}

/** Opens the page afresh, with this text in storage. */
export async function visitWith(page: Page, text: string) {
  await page.goto("icon.svg");
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text] as const);
  await page.goto("./");
}

export async function sit(page: Page, ...match: Parameters<typeof storedText>) {
  await visitWith(page, storedText(...match));
  await page.locator(".board").waitFor();
}

export function control(page: Page, key: string) {
  return page.locator(`[data-key="${key}"]`);
}

/** The mouse leaves between clicks, so that no two of them are a double click. */
export async function tap(page: Page, ...keys: string[]) {
  for (const key of keys) {
    await control(page, key).click();
    await page.mouse.move(0, 0);
  }
}

/** Two quick taps, of a finger where the browser has one, and the second a little off. */
export async function doubleTap(page: Page, key: string) {
  await control(page, key).hover();
  const { x, y } = await middleOf(page, key);
  if (!canEmulate(page.context().browser())) {
    return page.mouse.dblclick(x, y);
  }
  // They are timed by the browser, as a busy machine could draw them out into two gestures.
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const touches = (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).map(
    (type, nth) => {
      const touchPoints = type === "touchStart" ? [{ x: x + nth, y: y - nth }] : [];
      return session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: start + nth * 0.08,
      });
    },
  );
  await Promise.all(touches);
  await session.detach();
  await page.mouse.move(0, 0);
}

export async function drag(page: Page, from: string, to: string) {
  const [start, end] = [await middleOf(page, from), await middleOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
  await page.mouse.move(0, 0);
}

/** The stored text of the game on the screen. */
export function stored(page: Page) {
  return page.evaluate(
    (key) => localStorage.getItem(key + location.hash.replace("#game=", "")),
    KEY,
  );
}

/** A stored table is also a saved game. */
export async function storedGame(page: Page): Promise<string> {
  return JSON.parse((await stored(page)) ?? "").table;
}

export function litSpots(page: Page) {
  return page.locator(".spot.lit").evaluateAll((spots) => spots.map(({ dataset }) => dataset.key));
}

export async function middleOf(page: Page, key: string) {
  const box = await control(page, key).boundingBox();
  if (!box) throw new Error(`${key} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Clicks on what is lit until the game ends, and gives the number of clicks. */
export async function clickToTheEnd(page: Page) {
  for (let clicks = 0; ; clicks++) {
    const found = await page.waitForFunction((turn) => {
      if (document.querySelector(".end")) return "over";
      const [lit] = [".spot.lit", ".actions .lit", ".hand .lit"]
        .map((selector) => document.querySelectorAll(selector))
        .filter(({ length }) => length > 0);
      const box = lit?.[turn % lit.length]?.getBoundingClientRect();
      // As if the mouse had left, which would cost a round trip.
      dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse" }));
      return box && `${box.x + box.width / 2} ${box.y + box.height / 2}`;
    }, clicks);
    const target = (await found.jsonValue()) ?? "";
    if (target === "over") return clicks;
    const [x = 0, y = 0] = target.split(" ").map(Number);
    await page.mouse.click(x, y);
  }
}

export async function upload(page: Page, name: string, contents: string | Buffer) {
  const buffer = Buffer.from(contents);
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
}

/** The file that these taps download. */
export async function downloaded(page: Page, ...keys: string[]) {
  // Playwright is not told of Firefox's downloads, so the folder is watched.
  mkdirSync(DOWNLOADS, { recursive: true });
  for (const name of readdirSync(DOWNLOADS)) rmSync(join(DOWNLOADS, name));
  await tap(page, ...keys);
  let text = "";
  await expect(() => {
    const [name = "", other] = readdirSync(DOWNLOADS);
    expect(other).toBeUndefined();
    expect(name).not.toMatch(/\.(crdownload|part)$/);
    text = readFileSync(join(DOWNLOADS, name), "utf8");
    expect(text).not.toBe("");
  }).toPass({ timeout: 60_000 });
  return text;
}

export async function speak(page: Page, language: string) {
  if ((await control(page, "menu").count()) > 0) await tap(page, "menu");
  await control(page, "language").selectOption(language);
}
