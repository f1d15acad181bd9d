import { beforeEach, expect, test, vi } from "vitest";
import { holdRequests } from "../api/held-requests";
import { notice } from "../api/notices.svelte";
import type { Schemas } from "../api/types";
import { settings } from "../ui/settings.svelte";
import { Lesson } from "./lesson.svelte";

const server = holdRequests();
beforeEach(() => void (settings.speed = "normal"));

const STEPS: Record<number, object> = {
  1: { kind: "advance", track: "mine" },
  2: { kind: "consolidate" },
  3: { kind: "advance", track: "income" },
};
const END = 9;
const offer = (number: number) => ({ number, step: STEPS[number] });
const draft = (...steps: number[]) => ({
  steps,
  made: steps.map((number) => STEPS[number]),
  back: steps.slice(0, -1),
  confirm: steps.length ? [...steps, END] : null,
  offers: [1, 2, 3].map(offer),
  scene: { position: { companies: [] } },
});
const entry = (text: string) => ({ text, events: [] });
const task = (turn: number, puzzle: boolean) => ({
  ...{ turn, puzzle, skipped: 2, facts: { coal: 3 } },
  ...{ start: draft(), solution: [1, 2].map(offer) },
});
const CHAPTER = {
  id: "tracks",
  components: { id: "standard-2" },
  beats: [
    { key: "card", task: 0, plays: false, pieces: ["purse:coal"] },
    { key: "guided", task: 0, plays: true, pieces: ["track:mine:4"] },
    { key: "puzzle", task: 1, plays: true, pieces: [] },
  ],
  tasks: [task(1, false), task(3, true)],
  log: ["recorded", "rival's", "last"].map(entry),
} as unknown as Schemas["Lesson"];
const MISS = { key: "lesson-miss-action" };
const verdict = (text: string) => ({ miss: null, facts: { coal: 6 }, entry: entry(text), scene: {} });

async function touch(lesson: Lesson, number: number, miss: object | null = null) {
  const steps = [...lesson.draft!.steps, number];
  void lesson.step(number);
  expect(await server.answer("/draft", { draft: draft(...steps), miss })).toEqual({ steps });
}

async function solve(lesson: Lesson, text = "recorded") {
  await touch(lesson, 1);
  void lesson.confirm();
  await server.answer("/turn", verdict(text));
}

test("a card rings its pieces, and takes no turn", async () => {
  const lesson = new Lesson(CHAPTER, 0);
  await lesson.step(1);
  expect([lesson.highlights, lesson.draft, lesson.skipped]).toEqual([["purse:coal"], null, 2]);
  expect([server.waiting(), lesson.backward()]).toEqual([[], false]);
});

test("the guide follows the solution in any order, and stops where the learner strays", async () => {
  const lesson = new Lesson(CHAPTER, 1);
  expect(lesson.highlights).toEqual(["advance:mine"]);
  await touch(lesson, 2);
  expect(lesson.highlights).toEqual(["advance:mine"]);
  await touch(lesson, 1);
  expect(lesson.next).toBe("confirm");
  await touch(lesson, 3);
  expect([lesson.next, lesson.highlights]).toEqual([undefined, []]);
});

test("a puzzle has no guide until the learner asks, which also clears a miss", async () => {
  const lesson = new Lesson(CHAPTER, 2);
  expect(lesson.highlights).toEqual([]);
  await touch(lesson, 3, MISS);
  expect(lesson.miss).toEqual(MISS);
  lesson.help();
  expect([lesson.miss, lesson.draft?.steps, lesson.highlights]).toEqual([null, [], ["advance:mine"]]);
});

test("the words follow the turn that was made", async () => {
  const lesson = new Lesson(CHAPTER, 1);
  expect(lesson.words).toEqual({ key: "lesson-guided", args: { coal: 3 } });
  await solve(lesson, "another");
  expect(lesson.words).toEqual({ key: "lesson-guided-done", args: { coal: 6 } });
  expect([lesson.diverged, lesson.highlights]).toEqual([true, ["track:mine:4"]]);
  expect(lesson.backward()).toBe(true);
  expect([lesson.index, lesson.due, lesson.draft?.steps]).toEqual([1, true, []]);
  await solve(lesson);
  expect(lesson.diverged).toBe(false);
});

test("opening, a wrong turn and a lost answer save nothing and keep the draft", async () => {
  const onmove = vi.fn();
  const lesson = new Lesson(CHAPTER, 1, onmove);
  await touch(lesson, 3);
  void lesson.confirm();
  await server.drop("/turn");
  expect([notice.message?.key, lesson.busy]).toEqual(["page-no-answer", false]);
  void lesson.confirm();
  expect(await server.answer("/turn", { ...verdict("wrong"), miss: MISS })).toEqual({ steps: [3, END] });
  expect([lesson.miss, lesson.solved, lesson.draft?.steps]).toEqual([MISS, null, [3]]);
  expect(onmove).not.toHaveBeenCalled();
});

test("Confirm and Next each count once when pressed twice", async () => {
  const moves: number[] = [];
  const lesson = new Lesson(CHAPTER, 1, ({ index }) => moves.push(index));
  await touch(lesson, 1);
  void Promise.all([lesson.confirm(), lesson.confirm()]);
  await server.answer("/turn", verdict("recorded"));
  await lesson.confirm();
  expect(server.waiting()).toEqual([]);
  void lesson.onward();
  expect([lesson.index, lesson.playing?.entry.text]).toEqual([1, "rival's"]);
  await lesson.onward();
  await vi.runAllTimersAsync();
  expect([moves, lesson.playing]).toEqual([[1, 2], null]);
});

test("an answer that comes after the task was skipped or left is dropped", async () => {
  const onmove = vi.fn();
  const lesson = new Lesson(CHAPTER, 1, onmove);
  void lesson.step(1);
  await lesson.onward();
  await server.answer("/tasks/0/draft", { draft: draft(1), miss: MISS });
  expect([lesson.index, lesson.draft?.steps, lesson.miss, lesson.busy]).toEqual([2, [], null, false]);
  await touch(lesson, 1);
  void lesson.confirm();
  lesson.close();
  await server.answer("/tasks/1/turn", verdict("last"));
  expect([lesson.solved, onmove.mock.calls.length]).toEqual([null, 1]);
});

test.each([false, true])("Show me drafts the solution afresh; for a room (%s) it confirms", async (room) => {
  const lesson = new Lesson(CHAPTER, 2);
  await touch(lesson, 3);
  void lesson.demonstrate(room);
  for (const steps of [[1], [1, 2]]) {
    await vi.runAllTimersAsync();
    expect(await server.answer("/draft", { draft: draft(...steps), miss: null })).toEqual({ steps });
  }
  await vi.runAllTimersAsync();
  expect(server.waiting()).toEqual(room ? ["POST /api/tutorial/tracks/tasks/1/turn"] : []);
});

test("going back stops a demonstration", async () => {
  const lesson = new Lesson(CHAPTER, 2);
  void lesson.demonstrate(true);
  await vi.advanceTimersByTimeAsync(0);
  lesson.backward();
  await vi.runAllTimersAsync();
  expect([lesson.index, lesson.busy, server.waiting()]).toEqual([1, false, []]);
});
