import { beforeEach, expect, test } from "vitest";
import { Course } from "./course";
import { chapterDue, progress } from "./progress";

const CHAPTERS = ["workers", "factories", "market", "end"];
const BEATS = 4;
const learn = (chapter: string) => new Course(CHAPTERS, chapter, false);
const teach = (chapter: string) => new Course(CHAPTERS, chapter, true);
const complete = (chapter: string) => learn(chapter).save(BEATS - 1, true, true);
const store = (text: string) => localStorage.setItem("nippon.1.tutorial", text);
const place = () => [chapterDue(CHAPTERS), learn(chapterDue(CHAPTERS) ?? "").start("", BEATS)];

beforeEach(() => localStorage.clear());

test("a chapter is resumed where it was left, and after a task that was solved", () => {
  expect(place()).toEqual(["workers", 0]);
  learn("market").save(1, false, false);
  expect(place()).toEqual(["market", 1]);
  learn("market").save(1, true, false);
  expect(place()).toEqual(["market", 2]);
  complete("market");
  expect(place()).toEqual(["end", 0]);
  complete("end");
  expect(place()).toEqual(["workers", 0]);
});

test("a finished tutorial stays finished, whatever is reopened", () => {
  CHAPTERS.forEach(complete);
  learn("market").save(2, false, false);
  learn("market").leave();
  expect([chapterDue(CHAPTERS), progress().done]).toEqual([undefined, CHAPTERS]);
});

test("going back to a finished chapter, and on again, keeps the place", () => {
  complete("workers");
  learn("factories").save(2, false, false);
  learn("workers").save(1, false, false);
  complete("workers");
  expect(place()).toEqual(["factories", 2]);
  expect(learn("workers").leave()).toBe("/learn/factories");
  expect(place()).toEqual(["factories", 2]);
});

test("each chapter keeps a place of its own", () => {
  learn("market").save(2, false, false);
  learn("workers").save(3, false, false);
  expect(CHAPTERS.map((chapter) => learn(chapter).start("", BEATS))).toEqual([3, 0, 2, 0]);
});

test("before a chapter's start lies the last step of the one before", () => {
  expect(teach("workers").addressBefore).toBeUndefined();
  const { pathname, hash } = new URL(teach("market").addressBefore!, location.href);
  expect([pathname, teach("factories").start(hash, BEATS)]).toEqual(["/teach/factories", 3]);
});

test("teaching takes its place from the address, and is nobody's progress", () => {
  learn("market").save(1, false, false);
  const before = progress();
  const hashes = ["", "#3", "#0", "#5", "#1.5", "#x"];
  expect(hashes.map((hash) => teach("market").start(hash, BEATS))).toEqual([0, 2, 0, 0, 0, 0]);
  teach("market").save(BEATS - 1, true, true);
  expect([teach("market").leave(), progress()]).toEqual(["/teach/end", before]);
});

test("progress as the first release stored it opens whole, and outlasts the next save", () => {
  store('{"done":["workers"],"chapter":"market","beat":2}');
  expect(place()).toEqual(["market", 2]);
  learn("factories").save(1, false, false);
  expect([progress().done, learn("market").start("", BEATS)]).toEqual([["workers"], 2]);
});

test.each(["{", "[1]", '"x"', '{"done":3,"chapter":"gone","beat":1}', '{"beats":{"workers":99}}'])(
  "damaged progress, %s, starts afresh",
  (text) => {
    store(text);
    expect(place()).toEqual(["workers", 0]);
  },
);
