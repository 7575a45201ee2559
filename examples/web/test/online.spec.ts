import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, type Page } from "@playwright/test";
import { control, expect, newPhone, tap } from "./page";

const SERVER = process.env.SERVER ?? "../../target/debug/examples/server";

async function startServer(database: string, port: string) {
  const child = spawn(SERVER, ["--port", port, "--database", database, "--page", "dist"]);
  const [line] = await once(child.stdout, "data");
  const stop = () => Promise.all([once(child, "exit"), child.kill()]);
  return { address: String(line).trim(), stop };
}

interface Server {
  address: string;
  /** Runs `meanwhile` while the server is down. */
  restart(meanwhile: () => Promise<void>): Promise<void>;
}

const test = base.extend<{ phone: () => Promise<Page> }, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "tables-"));
      let running = await startServer(join(folder, "tables.sqlite"), "0");
      const { address } = running;
      const restart = async (meanwhile: () => Promise<void>) => {
        await running.stop();
        await meanwhile().finally(async () => {
          running = await startServer(join(folder, "tables.sqlite"), new URL(address).port);
        });
      };
      await use({ address, restart });
      await running.stop();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  phone: async ({ browser, server }, use) => {
    const [pages, errors] = [[] as Page[], [] as Error[]];
    await use(async () => {
      const page = await (await newPhone(browser, server.address)).newPage();
      pages.push(page.on("pageerror", (error) => errors.push(error)));
      return page;
    });
    for (const page of pages) await page.context().close();
    // Firefox counts its own word on a server that a test has stopped among the page's errors.
    const outage = /^Firefox can’t establish a connection to the server at ws:/;
    expect(errors.map(({ message }) => message).filter((text) => !outage.test(text))).toEqual([]);
  },
});

const prompt = (page: Page) => page.locator(".prompt");

async function sitAs(page: Page, name: string, seat: number) {
  await control(page, "own-name").fill(name);
  await tap(page, `sit-${seat}`);
}

async function linkTo(server: Server, setup: object) {
  const headers = { "content-type": "application/json" };
  const made = await fetch(`${server.address}/tables`, {
    method: "POST",
    headers,
    body: JSON.stringify(setup),
  });
  return `./#table=${(await made.json()).table}`;
}

test("two friends play checkers, with clocks, offers, a spectator and a rematch", async ({
  phone,
  server,
}) => {
  const [sara, omar, guest] = [await phone(), await phone(), await phone()];
  await sara.goto("./");
  await tap(sara, "checkers", "online");
  await control(sara, "clock").selectOption("rapid");
  await tap(sara, "play");
  await sitAs(sara, "Sara", 0);
  const link = await control(sara, "invitation").inputValue();
  await omar.goto(link);
  await expect(control(omar, "sit-1")).toBeVisible();
  await expect(control(omar, "sit-0")).toHaveCount(0);
  await sitAs(omar, "<i>Omar", 1);
  await expect(sara.locator(".far")).toContainText(/<i>Omar.*10:00/);
  await expect(sara.locator(".near .clock")).toHaveText(/^9:/);

  // Others' comings and goings leave the move in hand alone.
  await tap(sara, "square-11");
  await guest.goto(link);
  await omar.reload();
  await expect(prompt(guest)).toContainText(/You are watching: Waiting for .Sara/);
  await expect(omar.locator(".near")).toContainText(/Omar.*You/);
  await expect(control(sara, "hint")).toBeDisabled();
  await tap(sara, "square-15", "undo");
  await expect(omar.locator(".offer")).toContainText("asks to take a move back");
  await expect(control(guest, "accept")).toHaveCount(0);
  await tap(omar, "accept");
  await expect(prompt(sara)).toContainText("taken back");
  await tap(sara, "square-9", "square-13");

  await expect(prompt(omar)).toContainText("Your turn");
  await server.restart(async () => {
    await expect(omar.locator(".notice")).toContainText("Reconnecting");
    await expect(omar.locator(".spot.lit")).toHaveCount(0);
  });
  await expect(prompt(omar)).toContainText("Your turn");
  await expect(omar.locator(".notice")).toHaveCount(0);
  await tap(omar, "square-22", "square-18", "menu", "offer_draw", "yes");
  await tap(sara, "decline");
  await expect(prompt(omar)).toContainText("says no");
  await expect(guest.locator(".moves li")).toHaveCount(2);

  await tap(sara, "menu", "resign", "yes", "review");
  await expect(sara.locator(".review small")).toHaveText([/Sara.*mistakes/, /Omar.*mistakes/]);
  await expect(omar.locator(".end h2")).toHaveText("You win!");
  await tap(omar, "again");
  await tap(sara, "accept");
  await expect(prompt(omar)).toContainText("Your turn");
  await omar.close();
  await expect(prompt(sara)).toContainText("to reconnect");

  await tap(sara, "home");
  await sara.getByText("Your games (2)").click();
  await control(sara, "earlier").filter({ hasText: "moves: 2" }).click();
  await expect(sara.locator(".end")).toContainText("resigned");
});

test("at Jackaroo each sees one hand, a bot can stand in, and the deals are checked", async ({
  phone,
  server,
}) => {
  const [sara, omar] = [await phone(), await phone()];
  const link = await linkTo(server, { kind: "jackaroo", seats: [{}, {}, {}, {}], bots: "level1" });
  for (const [page, name, seat] of [
    [sara, "Sara", 0],
    [omar, "Omar", 1],
  ] as const) {
    await page.goto(link);
    await sitAs(page, name, seat);
  }
  await expect(sara.locator(".lobby")).toContainText("Omar");
  await tap(sara, "start");
  const hands = [];
  for (const page of [sara, omar]) {
    await expect(page.locator(".hand .card")).toHaveCount(4);
    hands.push(
      ...(await page
        .locator(".hand .card")
        .evaluateAll((all) => all.map((card) => card.dataset.key))),
    );
  }
  expect(new Set(hands).size).toBe(8);

  await tap(sara, "menu");
  await expect(control(sara, "download")).toHaveCount(0);
  await tap(sara, "leave", "yes");
  await expect(prompt(omar)).toContainText("Your turn");
  await expect(omar.locator(".plate").first()).toContainText("Away");
  await tap(sara, "return");
  // The second game's deals rest on what was sent during the first.
  for (const game of [1, 2]) {
    await tap(omar, "menu", "resign", "yes");
    for (const page of [sara, omar])
      await expect(page.locator(".fair")).toContainText("fixed before");
    await expect(omar.locator(".end h2")).toContainText(/^\P{L}*Team /u);
    if (game === 2) break;
    await tap(sara, "again");
    await tap(omar, "accept");
    await expect(omar.locator(".hand .card")).toHaveCount(4);
  }
});

test("a seat outlasts a lost answer, and other deals than were promised are noticed", async ({
  phone,
  server,
  browserName,
}) => {
  test.skip(
    browserName !== "chromium",
    "only there can a test stand between the page and its server",
  );
  const page = await phone();
  let hasLostAnswer = false;
  await page.routeWebSocket(/tables/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text));
      if (message.token && !hasLostAnswer) {
        hasLostAnswer = true;
        return void socket.close();
      }
      if (message.table?.deals?.secret) message.table.deals.secret = "0".repeat(64);
      socket.send(JSON.stringify(message));
    });
  });
  await page.goto(await linkTo(server, { kind: "jackaroo", rules: "2n", bots: "level1" }));
  await sitAs(page, "Sara", 0);
  await expect(prompt(page)).toContainText("Your turn");
  expect(hasLostAnswer).toBe(true);
  await tap(page, "menu", "resign", "yes");
  await expect(page.locator(".end")).toContainText("The check failed");
});

test("a clock runs out, and a link to no table says so", async ({ phone, server }) => {
  const page = await phone();
  await page.goto(await linkTo(server, { kind: "checkers", clock: "1", bots: "level1" }));
  await sitAs(page, "Sara", 0);
  await expect(page.locator(".end")).toContainText("ran out of time");
  await page.goto("./#table=a0");
  await expect(page.locator("h1")).toContainText("no such table");
});
