// The packed tarball in a scratch project, as a user gets it.

import { equal, ok, throws } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";

import { choose } from "checkers-jackaroo/jackaroo/bots";
import { Game } from "checkers-jackaroo/jackaroo";
import { Messages } from "checkers-jackaroo/jackaroo/messages";
import { chromium } from "playwright-core";
import ts from "typescript";
import * as vite from "vite";
import webpack from "webpack";

import { GAMES, thrown, underWay } from "./common.js";

const MAX_GZIPPED_BYTES = 200_000;
const here = fileURLToPath(new URL("..", import.meta.url));
const root = fs.mkdtempSync(join(tmpdir(), "checkers-jackaroo-"));
after(() => fs.rmSync(root, { recursive: true }));

function run(command, ...given) {
  try {
    return execFileSync(command, given, { cwd: root, encoding: "utf8", stdio: "pipe" });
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
    for (const [, path] of code.matchAll(/^(?:im|ex)port .* from ["'](.*)["'];$/gm))
      files.add(join(file, "..", path));
    all += code;
  }
  const size = gzipSync(all).length;
  t.diagnostic(`${size} bytes gzipped, in ${files.size} files`);
  ok(all.includes("WebAssembly.Module") && size <= MAX_GZIPPED_BYTES, `${size} bytes`);
});

test("every script is ASCII, and works when it is turned into CommonJS", () => {
  const [dist, turned] = [join(root, "node_modules/checkers-jackaroo/dist"), join(root, "cjs")];
  fs.cpSync(dist, turned, { recursive: true });
  fs.writeFileSync(join(turned, "package.json"), '{ "type": "commonjs" }');
  const scripts = fs.readdirSync(dist, { recursive: true }).filter((file) => file.endsWith(".js"));
  for (const file of scripts) {
    const code = fs.readFileSync(join(dist, file), "utf8");
    equal(Buffer.byteLength(code), code.length, file);
    fs.writeFileSync(
      join(turned, file),
      ts.transpile(code, { module: "commonjs", target: "es2022" }),
    );
  }
  const all = scripts.map((file) => `require("./cjs/${file}");`).join("");
  const played = 'new (require("./cjs/checkers/index.js").Game)().play("11-15")';
  equal(run("node", "--print", all + played), "11-15\n");
});

test("the package cannot be packed before it is built", () => {
  const unbuilt = join(root, "unbuilt");
  for (const part of ["package.json", "tools"]) {
    fs.cpSync(join(here, part), join(unbuilt, part), { recursive: true });
  }
  throws(
    () => run("npm", "pack", "--dry-run", "--foreground-scripts=false", unbuilt),
    /npm run build/,
  );
});

/** Bundles the app, and serves it with no word of a charset. */
async function underWebpack(t) {
  const path = join(root, "webpack");
  const config = { context: root, entry: "./main.js", mode: "production", output: { path } };
  const stats = await promisify(webpack)({ ...config, performance: false });
  ok(!stats.hasErrors() && !stats.hasWarnings(), `${stats}`);
  fs.copyFileSync(join(root, "index.html"), join(path, "index.html"));
  const server = createServer(({ url }, response) => {
    const file = join(path, url === "/" ? "index.html" : url);
    response.setHeader("content-type", url === "/" ? "text/html" : "text/javascript");
    response.end(fs.existsSync(file) ? fs.readFileSync(file) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

test("a page and its worker run under Vite, served and built, and webpack, with no plugin", async (t) => {
  const game = new Game({ seed: 7 });
  game.deal();
  game.play(choose(game.view(0), { level: 5, seed: 1 }));

  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? paths.find((path) => fs.existsSync(path));
  const browser = await chromium.launch({ executablePath });
  t.after(() => browser.close());
  const config = { root, logLevel: "error" };
  await vite.build(config);
  const servers = [await (await vite.createServer(config)).listen(), await vite.preview(config)];
  for (const server of servers) t.after(() => server.close());
  const addresses = servers.map((server) => server.resolvedUrls.local[0]);
  for (const address of [...addresses, await underWebpack(t)]) {
    const page = await browser.newPage();
    page.on("pageerror", (error) => t.diagnostic(error.message));
    await page.goto(address, { timeout: 120_000 });
    const shown = await page.textContent("output", { timeout: 120_000 });
    equal(shown, new Messages("ar").commentary(game).join());
  }
});
