// The packed tarball in a scratch project, as a user gets it.

import { equal, ok } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { choose } from "checkers-jackaroo/jackaroo/bots";
import { Game } from "checkers-jackaroo/jackaroo";
import { Messages } from "checkers-jackaroo/jackaroo/messages";
import { chromium } from "playwright-core";
import * as vite from "vite";

import { GAMES, thrown, underWay } from "./common.js";

const MAX_GZIPPED_BYTES = 200_000;
const here = fileURLToPath(new URL("..", import.meta.url));
const root = fs.mkdtempSync(join(tmpdir(), "checkers-jackaroo-"));
after(() => fs.rmSync(root, { recursive: true }));

function run(command, ...given) {
  try {
    return execFileSync(command, given, { cwd: root, encoding: "utf8" });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

fs.cpSync(join(here, "test/app"), root, { recursive: true });
fs.writeFileSync(join(root, "package.json"), '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", run("npm", "pack", "--silent", here).trim());

/** Real values, each declared to be of its generated type. */
function typedValues([name, api]) {
  const [game, ended] = [underWay(api, 30), underWay(api, 10_000)];
  const values = {
    Snapshot: [game.snapshot(game.playerToMove()), ended.snapshot("spectator")],
    Setting: new api.Messages("en").settings(),
    Refusal: [thrown(() => game.play("?")).reason, thrown(() => ended.abandon()).reason],
    Playout: [game.playout({ seed: 1 })],
    ...(ended.events && { LoggedEvent: ended.events(0).slice(-200), Cursor: [ended.cursor()] }),
  };
  const home = (type) => (type === "Refusal" ? 'import("checkers-jackaroo")' : name);
  const declare = ([type, list]) => `(${JSON.stringify(list)}) satisfies ${home(type)}.${type}[];`;
  const imported = `import type * as ${name} from "checkers-jackaroo/${name}";`;
  return [imported, ...Object.entries(values).map(declare)].join("\n");
}

test("the manual's programs compile strictly and run, and real values fit the types", () => {
  const pages = ["README.md", "../../README.md", "../../docs/javascript.md"];
  const manual = pages.map((page) => fs.readFileSync(join(here, page), "utf8")).join("");
  const programs = [...manual.matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code], index) => {
    fs.writeFileSync(join(root, `manual${index}.ts`), code);
    return `manual${index}`;
  });
  ok(programs.length > 3);
  fs.writeFileSync(join(root, "values.ts"), GAMES.map(typedValues).join("\n"));
  const strict = ["--strict", "--noUncheckedIndexedAccess", "--exactOptionalPropertyTypes"];
  const files = [...programs, "strict", "values"].map((name) => `${name}.ts`);
  const tsc = join(here, "node_modules/typescript/bin/tsc");
  run(
    "node",
    tsc,
    ...strict,
    "--declaration",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    ...files,
  );
  const imports = programs.map((name) => `import "./${name}.js";`);
  run("node", "--input-type=module", "--eval", imports.join(""));
});

test("Jackaroo's rules are small enough, with all that they import", (t) => {
  const files = new Set([join(root, "node_modules/checkers-jackaroo/dist/jackaroo/index.js")]);
  let all = "";
  for (const file of files) {
    const code = fs.readFileSync(file, "utf8");
    for (const [, path] of code.matchAll(/^(?:im|ex)port .* from "(.*)";$/gm))
      files.add(join(file, "..", path));
    all += code;
  }
  const size = gzipSync(all).length;
  t.diagnostic(`${size} bytes gzipped, in ${files.size} files`);
  ok(
    [...files].some((file) => file.includes("jackaroo_rules")) && size <= MAX_GZIPPED_BYTES,
    `${size} bytes`,
  );
});

test("a page and its worker run under Vite, served and built, with no plugin", async (t) => {
  const game = new Game({ seed: 7 });
  game.deal();
  game.play(choose(game.view(0), { level: 5, seed: 1 }));

  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? paths.find((path) => fs.existsSync(path));
  const browser = await chromium.launch({ executablePath });
  t.after(() => browser.close());
  const config = { root, logLevel: "error" };
  await vite.build(config);
  for (const server of [
    await (await vite.createServer(config)).listen(),
    await vite.preview(config),
  ]) {
    t.after(() => server.close());
    const page = await browser.newPage();
    page.on("pageerror", (error) => t.diagnostic(error.message));
    await page.goto(server.resolvedUrls.local[0], { timeout: 120_000 });
    const shown = await page.textContent("output", { timeout: 120_000 });
    equal(shown, new Messages("ar").commentary(game).join());
  }
});
