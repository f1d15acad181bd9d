import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [svelte()],
  logLevel: "warn",
  build: {
    outDir: "../src/nippon/server/static",
    emptyOutDir: true,
    // The Content-Security-Policy allows no font from a data address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: {
    fs: { allow: [".", "../src/nippon/locales"] },
  },
  test: { include: ["src/**/*.test.ts"], maxWorkers: 1 },
});
