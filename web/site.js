// Builds the static site's client around the engine's folder. `nippon site` calls it.
import { cpSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "vite";
import { generateSW } from "workbox-build";

const { NIPPON_ENGINE: engine, NIPPON_SITE: outDir } = process.env;
const sizes = Object.fromEntries(readdirSync(engine).map((name) => [name, statSync(join(engine, name)).size]));

await build({
  base: "./",
  define: { __ENGINE__: JSON.stringify({ folder: basename(engine), sizes }) },
  build: { outDir },
  worker: { format: "es" },
});
cpSync(engine, join(outDir, basename(engine)), { recursive: true });
// The server's own service worker only shows notifications.
rmSync(join(outDir, "sw.js"));
await generateSW({
  globDirectory: outDir,
  // Every browser that is supported reads WOFF 2.
  globPatterns: ["**/!(*.woff)"],
  swDest: join(outDir, "offline.js"),
  dontCacheBustURLsMatching: /^(assets|engine-\w+)\//,
  maximumFileSizeToCacheInBytes: 30e6,
  ignoreURLParametersMatching: [/./],
  inlineWorkboxRuntime: true,
  cleanupOutdatedCaches: true,
  clientsClaim: true,
  cacheId: "nippon",
  sourcemap: false,
});
