import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { defineConfig, type LaunchOptions } from "@playwright/test";

const PORT = Number(process.env.PORT ?? 4317);
export const DOWNLOADS = resolve("test-results/downloads");

function installed(program: string, given: string | undefined): LaunchOptions {
  const paths = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program));
  const executablePath = given ?? paths.find(existsSync);
  return { downloadsPath: DOWNLOADS, ...(executablePath && { executablePath }) };
}

export default defineConfig({
  testDir: "test",
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: {
    // The page is built for no path in particular, and tested under one.
    baseURL: `http://127.0.0.1:${PORT}/some/path/`,
  },
  projects: [
    {
      name: "chromium",
      use: {
        launchOptions: {
          args: ["--disable-gpu", "--process-per-site"],
          ...installed("chromium", process.env.CHROMIUM),
        },
      },
    },
    {
      // This channel drives an ordinary Firefox, through WebDriver BiDi. Playwright is held at 1.64,
      // as later ones need `emulation.setMediaFeaturesOverride`, which Firefox ESR 153 lacks.
      name: "firefox",
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: installed("firefox-esr", process.env.FIREFOX),
      },
    },
  ],
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base /some/path/`,
    url: `http://127.0.0.1:${PORT}/some/path/`,
  },
});
