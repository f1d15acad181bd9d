// Builds the static site's client around the engine's folder. `nippon site` calls it.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import process from "node:process";
import subsetFont from "subset-font";
import { build } from "vite";
import { generateSW } from "workbox-build";

const { NIPPON_ENGINE: engine, NIPPON_SITE: outDir } = process.env;
const sizes = Object.fromEntries(
  readdirSync(engine).map((name) => [name, statSync(join(engine, name)).size]),
);

/** One file with the letters of our first pages, in place of a dozen slices of the whole font. */
async function addOwnFont() {
  const texts = ["en", "ko"].flatMap((language) =>
    ["web-pages", "web-learn", "web-box", "web-review", "web-online", "web-progress", "web-companies"].map(
      (name) => readFileSync(`../src/nippon/locales/${language}/${name}.ftl`, "utf8"),
    ),
  );
  const letters = [...new Set(texts.join("") + "0123456789")].filter((letter) => letter >= " ").sort();
  const whole = readFileSync("node_modules/pretendard/dist/web/variable/woff2/PretendardVariable.woff2");
  const font = await subsetFont(whole, letters.join(""), {
    targetFormat: "woff2",
    variationAxes: { wght: { min: 400, max: 800 } },
  });
  const file = `assets/own-${createHash("sha256").update(font).digest("hex").slice(0, 8)}.woff2`;
  writeFileSync(join(outDir, file), font);
  const range = letters.map((letter) => `U+${letter.codePointAt(0).toString(16)}`).join();
  const face = `font-family:"Pretendard Variable";font-weight:45 920;font-display:swap;src:url(${file});unicode-range:${range}`;
  const page = join(outDir, "index.html");
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace("</head>", `<style>@font-face{${face}}</style></head>`),
  );
}

await build({
  base: "./",
  define: { __ENGINE__: JSON.stringify({ folder: basename(engine), sizes }) },
  build: { outDir },
  worker: { format: "es" },
});
cpSync(engine, join(outDir, basename(engine)), { recursive: true });
await addOwnFont();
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
