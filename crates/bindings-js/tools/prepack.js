// Stops `npm pack` unless every entry point has been built.

import { existsSync, readFileSync } from "node:fs";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const missing = Object.values(exports).find((file) => !existsSync(file));
if (missing) {
  console.error(`${missing} is missing: run \`npm run build\` first`);
  process.exit(1);
}
