// Builds dist/. It needs cargo with the wasm32-unknown-unknown target, and wasm-bindgen.

import { execFile, execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { format } from "prettier";

import { typesOf } from "./types.js";

const GAMES = /** @type {const} */ (["checkers", "draughts", "jackaroo"]);
const MODULES = GAMES.flatMap((game) => [`${game}_rules`, `${game}_extras`]);
const TARGET = "wasm32-unknown-unknown";
const run = promisify(execFile);

/** Digits for the bytes: those that take one byte of UTF-8 and no escape come first. */
const DIGITS = Array.from({ length: 0x200 }, (_, code) => String.fromCharCode(code))
  .filter((digit) => /[ -~\u00c0-\u017f]/.test(digit) && !"\"'`\\$<".includes(digit))
  .join("");

/**
 * Code that declares `module` as these bytes. With them inside the script, no bundler needs a plugin
 * and nothing is awaited. One character for each byte compresses far better than Base64 does.
 * @param {Buffer} bytes
 */
function embed(bytes) {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  /** @type {string[]} The digit of each byte. */
  const digits = [];
  const byFrequency = [...counts.keys()].sort((one, other) => counts[other] - counts[one]);
  byFrequency.forEach((byte, rank) => (digits[byte] = DIGITS[rank]));
  return `const code = "${Array.from(bytes, (byte) => digits[byte]).join("")}";
const [values, module] = [new Uint8Array(0x200), new Uint8Array(code.length)];
[..."${digits.join("")}"].forEach((digit, byte) => (values[digit.charCodeAt(0)] = byte));
for (let i = 0; i < code.length; i++) module[i] = values[code.charCodeAt(i)];`;
}

/**
 * Writes `NAME.js`, which exports the module's functions ready to call, and its types.
 * @param {string} name
 * @param {string} built The folder of the target's profile.
 */
async function wrap(name, built) {
  const glue = `${built}/glue/${name}`;
  const output = [
    "--out-dir",
    `${built}/glue`,
    "--out-name",
    name,
    "--omit-default-module-path",
    "--remove-name-section",
  ];
  await run("wasm-bindgen", [`${built}/examples/${name}_wasm.wasm`, "--target", "web", ...output]);
  copyFileSync(`${glue}.d.ts`, `js/generated/${name}.d.ts`);
  const script = [
    readFileSync(`${glue}.js`, "utf8").replace(/\/\*[^]*?\*\/\n/g, ""),
    embed(readFileSync(`${glue}_bg.wasm`)),
    "initSync({ module });\n",
  ];
  writeFileSync(`dist/generated/${name}.js`, script.join("\n"));
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const build = ["build", "--examples", "--profile", "wasm", "--target", TARGET];
execFileSync("cargo", build, { stdio: "inherit" });
const { stdout } = await run("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
const built = `${JSON.parse(stdout).target_directory}/${TARGET}/wasm`;

for (const folder of ["dist", "js/generated"]) rmSync(folder, { recursive: true, force: true });
for (const folder of ["dist/generated", "js/generated"]) mkdirSync(folder, { recursive: true });
await Promise.all(MODULES.map((name) => wrap(name, built)));
for (const game of GAMES) {
  const types = await format(typesOf(game), { parser: "typescript", printWidth: 100 });
  writeFileSync(`js/generated/${game}.ts`, `// Generated from the Rust types.\n\n${types}`);
}
// Editors show the comments of the declarations. In the scripts they would only be more to download.
for (const flags of [["--emitDeclarationOnly"], ["--removeComments", "--declaration", "false"]]) {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], {
    stdio: "inherit",
  });
}
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(licence, `dist/${licence}`);
