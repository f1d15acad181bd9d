import { FluentResource } from "@fluent/bundle";
import { afterEach, expect, test, vi } from "vitest";
import { defaultOptions, optionWords, type Options } from "../api/options";
import { everyLanguage, t } from "../text/text.svelte";
import { textsOf } from "./contents";
import { plain, spansOf } from "./markup";
import { numbersOf } from "./numbers";
import { ODD_SET } from "./odd-set";

const inEach = await everyLanguage(["rules", "tutorial"]);
const gaps = vi.spyOn(console, "error");
afterEach(() => expect(gaps).not.toHaveBeenCalled());

const sources = import.meta.glob<string>("../../../src/nippon/locales/en/web-lazy-{rules,tutorial}.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
const KEYS = Object.values(sources)
  .flatMap((source) => new FluentResource(source).body.map(({ id }) => id))
  .filter((key) => /^(rule|aid|tip|setup)-/.test(key));

const rule = (id: string, options: Partial<Options>) =>
  inEach(() => textsOf(ODD_SET, { ...defaultOptions(), ...options }).find((each) => each.id === id)!).map(
    ({ paragraphs }) => plain(paragraphs.join()),
  );

test("no rule, tip or line of the aid is wrong about a set of ones and empty lists", () => {
  const table = { players: 2, workers: 6, slots: 5, slotSize: 3, rows: 2, rowSize: 2, removed: 2 };
  const variables = { ...table, cityLimit: 2, trains: 6, ships: 6, ...optionWords(defaultOptions()) };
  const texts = inEach(() => KEYS.map((key) => t(key, { ...variables, ...numbersOf(ODD_SET) }))).flat();
  expect(texts.length).toBeGreaterThan(300);
  const plural = /(^|[^\d–+] )1 +(influence |extra ×2 )?(blueprints|goods|points|tiles|contracts|factories)/;
  const listsOfOnes = /\/.1 points/;
  expect(texts.map(plain).filter((text) => plural.test(text) && !listsOfOnes.test(text))).toEqual([]);
  expect(texts.filter((text) => /–\*|\n\n/.test(text))).toEqual([]);
  expect(texts.join()).toContain("hand in _1* blueprint_");
});

test("the reference states the options that the game is played with", () => {
  expect(rule("B2", {})).toEqual([
    expect.stringMatching(/^When the last waiting row has moved, draw/),
    expect.stringMatching(/^마지막 일꾼열까지/),
  ]);
  expect(rule("B2", { round_end: "empty-slot" })).toEqual([
    expect.stringMatching(/^When a slot is empty and no waiting row is left/),
    expect.stringMatching(/^액션칸이 비었는데/),
  ]);
  expect(rule("E2", {})[0]).toContain("budget, reward tile and wages");
  expect(rule("E2", { final_reward: false })).toEqual([
    expect.stringContaining("no reward tile"),
    expect.stringContaining("보상 타일을 받지 않습니다"),
  ]);
});

test("a mark follows a Korean counter, and is no part of the words", () => {
  expect(spansOf("[coal] 2*개 _A_ (C4)").map(({ kind, text }) => `${kind} ${text.trim()}`)).toEqual([
    "icon coal",
    "text 2개",
    "mark *",
    "text ",
    "bold A",
    "text (",
    "rule C4",
    "text )",
  ]);
  expect(plain("_2※ coal_[coal]")).toBe("2 coal");
});
