import { expect, test } from "vitest";
import { plain, spansOf } from "./markup";
import { search, splitAt, wordsOf } from "./search";

const ENTRIES = [
  { id: "T2", title: "Taking a worker", text: "It sets your wage (C4). 일꾼 임금" },
  { id: "C4", title: "The wage", text: "Pay 3,000 yen for each colour. 지역 시장" },
];
const ids = (query: string) => search(ENTRIES, wordsOf(query, ENTRIES)).map(({ id }) => id);

test.each([
  ["c4", ["C4", "T2"]],
  ["Ｃ４", ["C4", "T2"]],
  ["wages?", ["C4", "T2"]],
  ["3,000", ["C4"]],
  ["wage colour", ["C4"]],
  ["임금은", ["T2"]],
  ["임금ㅇ", ["T2"]],
  ["지역시장", ["C4"]],
  ["dragon", []],
])("%s is found as people type it", (query, found) => {
  expect(ids(query)).toEqual(found);
});

test("a query is text, not a pattern", () => {
  expect(splitAt("see (C4).", ["(c4", "["])).toEqual(["see ", "(C4", ")."]);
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
