import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the built folder be served from any path.
  base: "./",
  // A worker in this format loads only the game that it is asked about.
  worker: { format: "es" },
  // The large scripts are WebAssembly modules, which cannot be split.
  build: { chunkSizeWarningLimit: 2000, reportCompressedSize: false },
  server: { fs: { allow: [".", "../../crates/bindings-js/dist"] } },
});
