import { FluentResource } from "@fluent/bundle";
import { expect, test } from "vitest";
import en from "./en";
import { chosenLanguage, loadLanguage, say } from "./text.svelte";

const sources = import.meta.glob<string>(["../**/*.{svelte,ts}", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const lazy = import.meta.glob<string>("../../../src/nippon/locales/en/web-lazy-*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
const keys = Object.values({ ...en, ...lazy }).flatMap((text) =>
  new FluentResource(text).body.map(({ id }) => id),
);

test("no two files define one key", () => {
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test("every key that the client spells out exists", () => {
  const used = Object.values(sources).flatMap((source) =>
    [...source.matchAll(/\bt\(\s*["']([\w-]+)["']/g)].map((found) => found[1]),
  );
  expect(used).toContain("turn-confirm");
  expect(used.filter((key) => !keys.includes(key))).toEqual([]);
});

test("the language is the browser's first that we speak, unless one is chosen", () => {
  expect(chosenLanguage("auto", ["ja", "ko-KR", "en"])).toBe("ko");
  expect(chosenLanguage("auto", ["en-GB", "ko"])).toBe("en");
  expect(chosenLanguage("auto", ["kok-IN"])).toBe("en");
  expect(chosenLanguage("en", ["ko"])).toBe("en");
});

test("a message from the server is said with its nested words", async () => {
  await loadLanguage("ko");
  expect(say({ key: "table-goods", args: { count: 2, good: { key: "good-silk" } } })).toBe("비단 2개");
});
