/** What the tests share: a page with a stored game, and ways to act on it. */
import {
  test as base,
  expect,
  type BrowserContext,
  type Page,
  type WebError,
} from "@playwright/test";

export { expect };
export const KEY = "checkers-jackaroo.game";

/** Scripts that run before a page also run in a new tab's blank one, which has no storage. */
export async function setPace(where: Page | BrowserContext, pace: string) {
  await where.addInitScript((value) => {
    if (location.host) localStorage.setItem("checkers-jackaroo.pace", value);
  }, pace);
}

/**
 * Any uncaught error fails a test, and no test waits for a pause. A browser window for each test
 * would cost more than most tests do, so they get tabs of one, whose first tab clears the storage.
 */
export const test = base.extend<object, { firstTab: Page }>({
  firstTab: [
    async ({ browser }, use, { project }) => {
      const context = await browser.newContext({
        baseURL: project.use.baseURL ?? "",
        viewport: { width: 360, height: 640 },
        reducedMotion: "reduce",
      });
      context.setDefaultTimeout(60_000);
      await setPace(context, "instant");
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

export function storedText(kind: string, game: { save(): unknown }, levels: (number | null)[]) {
  const seats = levels.map((level) => ({ name: "", level }));
  return JSON.stringify({ version: 1, kind, seats, botSeed: 1, saved: game.save() });
}

/** Opens the page with this text in storage. A reload leaves storage alone. */
export async function visitWith(page: Page, text: string) {
  await page.addInitScript(
    ([key, value]) => {
      if (location.host) localStorage[key] ??= value;
    },
    [KEY, text] as const,
  );
  await page.goto("./");
}

export async function sit(page: Page, ...match: Parameters<typeof storedText>) {
  await visitWith(page, storedText(...match));
  await page.locator(".board").waitFor();
}

export function control(page: Page, key: string) {
  return page.locator(`[data-key="${key}"]`);
}

export async function tap(page: Page, ...keys: string[]) {
  for (const key of keys) await control(page, key).click();
}

export function stored(page: Page) {
  return page.evaluate((key) => localStorage.getItem(key), KEY);
}

export async function storedGame(page: Page) {
  return JSON.parse((await stored(page)) ?? "").saved;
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
