import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [svelte()],
  logLevel: "warn",
  // site.js sets it for the static site.
  define: { __ENGINE__: "null" },
  build: {
    outDir: "../src/nippon/server/static",
    emptyOutDir: true,
    // The oldest browsers that docs/install.md names. index.html warns an older one.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
    // The Content-Security-Policy allows no font from a data address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: {
    fs: { allow: [".", "../src/nippon/locales"] },
  },
  // Svelte's build for servers is not reactive, so tests take the browser's.
  resolve: process.env.VITEST ? { conditions: ["browser"] } : undefined,
  test: { include: ["src/**/*.test.ts"], environment: "happy-dom", maxWorkers: 1 },
});
