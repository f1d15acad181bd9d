import { expect, test } from "vitest";
import { defaultOptions } from "../api/options";
import { everyLanguage } from "../text/text.svelte";
import { editionOf, textsOf } from "./contents";
import { ODD_SET } from "./odd-set";
import unseen from "./queries-unseen.txt?raw";
import list from "./queries.txt?raw";
import { RuleSearch, splitAt } from "./search";

const inEach = await everyLanguage(["rules", "search"]);
const editions = inEach(() => editionOf(textsOf(ODD_SET, defaultOptions())));
const search = new RuleSearch(editions);
const ids = (query: string) => search.find(query)?.ids;

const queriesIn = (text: string) =>
  text
    .split("\n")
    .filter((line) => /^\w/.test(line))
    .flatMap((line) => {
      const [answers, queries] = line.split(": ");
      return queries.split(" | ").map((query) => ({ query, answers: answers.split(" ") }));
    });
const QUERIES = queriesIn(list);

test("the first result answers the query", () => {
  expect(QUERIES.length).toBeGreaterThan(250);
  const missed = QUERIES.filter(({ query, answers }) => !answers.includes(ids(query)?.[0] ?? ""));
  expect(missed.map(({ query, answers }) => `${query}: ${ids(query)?.slice(0, 4)}, not ${answers}`)).toEqual(
    [],
  );
});

test("most queries that the keywords were not fitted to are answered too", () => {
  const all = queriesIn(unseen);
  const within = (places: number) =>
    all.filter(({ query, answers }) =>
      ids(query)
        ?.slice(0, places)
        .some((id) => answers.includes(id)),
    ).length;
  expect(all).toHaveLength(101);
  expect(within(1)).toBeGreaterThanOrEqual(89);
  expect(within(3)).toBeGreaterThanOrEqual(98);
});

test("a rule is first by its id, and among the first three by its title in either language", () => {
  for (const { id, title, keywords } of editions.flatMap(({ entries }) => entries)) {
    expect(keywords, id).not.toBe("");
    expect(ids(id)?.[0]).toBe(id);
    expect(ids(title)?.slice(0, 3), title).toContain(id);
  }
});

test.each(["dragon", "<b>(zzz", "constructor", "__proto__", "피자", "배고파"])(
  "%s finds nothing",
  (query) => {
    expect(ids(query)).toEqual([]);
  },
);

test.each(["", " ?", "ㅎ", "how", "어떻게"])("“%s” is no search yet", (query) => {
  expect(search.find(query)).toBeUndefined();
});

test("the reference's own words are marked, whole, for a word that it does not use", () => {
  const { words } = search.find("railroad 월급 tie")!;
  expect(splitAt("Trains, ties (abilities) 임금을 냅니다", words)).toEqual([
    ...["", "Trains", ", ", "ties", " (abilities) ", "임금을", " 냅니다"],
  ]);
});
