import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const PORT = Number(process.env.PORT ?? 4317);
const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));

export default defineConfig({
  testDir: "test",
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: {
    // The page is built for no path in particular, and tested under one.
    baseURL: `http://127.0.0.1:${PORT}/some/path/`,

    launchOptions: {
      args: ["--disable-gpu", "--process-per-site"],
      ...(executablePath && { executablePath }),
    },
  },
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base /some/path/`,
    url: `http://127.0.0.1:${PORT}/some/path/`,
  },
});
