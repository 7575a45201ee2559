// Builds dist/. It needs cargo with the wasm32-unknown-unknown target, and wasm-bindgen.
// With arguments, such as `checkers/index`, it builds only those modules again.

import { execFile, execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { embed } from "./embed.js";

const TARGET = "wasm32-unknown-unknown";
const run = promisify(execFile);
const read = (/** @type {string} */ path) => readFileSync(path, "utf8");

/**
 * Each entry point, the features of its module, and the files of `types/` that it needs.
 * @type {{ name: string, features: string[], types: string[] }[]}
 */
const MODULES = [];
for (const game of ["jackaroo", "checkers", "draughts"]) {
  for (const part of ["rules", "messages", "bots", "table"]) {
    const types = [part, game, ...(game === "jackaroo" ? [] : ["board"])];
    if (part === "rules") types.push("reading");
    const name = `${game}/${part === "rules" ? "index" : part}`;
    MODULES.push({ name, features: [game, part], types });
  }
}
MODULES.push({ name: "files/index", features: ["files"], types: ["files", "reading"] });

/**
 * The types that `tsify` declared, as the package has them: the keys of plain data are in camelCase,
 * outside a table's protocol, and a comment is its first paragraph without Rust's links.
 * What is flattened may be a union, which no interface can extend.
 * @param {string} types
 * @param {boolean} isProtocol
 */
function adapt(types, isProtocol) {
  const camel = (/** @type {string} */ key) => key.replace(/_(.)/g, (_, to) => to.toUpperCase());
  return types
    .replace(/^ *\*\n(?: *\*(?!\/).*\n)*/gm, "")
    .replace(/interface (\w+) extends (\w+) /g, "type $1 = $2 & ")
    .replace(/\[(`[^`]+`)\](?:\([^)]*\))?/g, "$1")
    .replace(/\b[a-z]+(?:_[a-z]+)+(?=\??:)/g, (key) => (isProtocol ? key : camel(key)));
}

/**
 * Writes an entry point, which is the glue with its module inside, and its types.
 * @param {(typeof MODULES)[number]} entry
 * @param {string} stem The built module, without its extension.
 */
async function wrap({ name, features, types }, stem) {
  const stripped = ["--remove-name-section", "--remove-producers-section"];
  const flags = ["--target", "module", "--out-dir", `${dirname(stem)}/glue`, ...stripped];
  await run("wasm-bindgen", [`${stem}.wasm`, ...flags]);
  const glue = stem.replace(/[^/]*$/, "glue/$&");
  const exported = 'export { GameError, ReadError } from "../error.js";\n';
  const hasColors = types.includes("board") && features.includes("rules");
  const script = read(`${glue}.js`)
    .replace(/^ *\/\*[^]*?\*\/\n|^ +|^\n/gm, "")
    // The language asks that a second disposal do nothing, where a second `free` throws.
    .replace(/(?<=\[Symbol\.dispose\] = ).*/g, "function () { if (this.__wbg_ptr) this.free(); };")
    .replace(/^import source (\w+) .*$/m, (_, as) => embed(as, readFileSync(`${glue}_bg.wasm`)));
  const declarations = [
    '/// <reference lib="esnext.disposable" />',
    'import type { GameError, ReadError } from "../error.js";',
    ...[...types, "common"].map((file) => read(`types/${file}.d.ts`)),
    adapt(read(`${glue}.d.ts`), features.includes("table")),
  ].join("\n");
  const colors = hasColors ? 'export { COLORS } from "../colors.js";\n' : "";
  mkdirSync(dirname(`dist/${name}`), { recursive: true });
  writeFileSync(`dist/${name}.js`, exported + colors + script);
  writeFileSync(`dist/${name}.d.ts`, declarations + exported + colors);
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const only = process.argv.slice(2);
if (only.length === 0) rmSync("dist", { recursive: true, force: true });
const { stdout } = await run("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
const built = `${JSON.parse(stdout).target_directory}/${TARGET}/wasm`;
// The message of a panic in a dependency names its file, and so would tell the builder's folders.
const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
const config = ["--config", `target.${TARGET}.rustflags = ${JSON.stringify([remap])}`];

for (const entry of MODULES.filter(({ name }) => only.length === 0 || only.includes(name))) {
  const build = ["--profile", "wasm", "--target", TARGET, "--features", entry.features.join()];
  execFileSync("cargo", ["build", "--quiet", ...config, ...build], { stdio: "inherit" });
  const stem = `${built}/${entry.features.join("-")}`;
  copyFileSync(`${built}/bindings-js.wasm`, `${stem}.wasm`);
  await wrap(entry, stem);
}
if (only.length > 0) process.exit();

// Editors show the comments of the declarations. In the scripts they would only be more to download.
for (const flags of [["--emitDeclarationOnly"], ["--removeComments", "--declaration", "false"]]) {
  const tsc = ["node_modules/typescript/bin/tsc", ...flags];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });
}
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(licence, `dist/${licence}`);
