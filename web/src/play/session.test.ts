import { newTable, table } from "./fake-server";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { notice } from "../api/notices.svelte";
import { Session } from "./session.svelte";

let session: Session;
const pass = (milliseconds = 10) => vi.advanceTimersByTimeAsync(milliseconds);
const drafted = () => session.view!.draft?.steps;
const played = () => table.turns.map(({ steps }) => steps);

async function open() {
  session = new Session("g");
  await pass();
}

async function reload() {
  session.close();
  await open();
}

async function draft(...steps: number[]) {
  for (const step of steps) await session.step(step);
}

function hold(): () => void {
  let release!: () => void;
  table.held = new Promise((resolve) => (release = resolve));
  return release;
}

beforeEach(async () => {
  vi.useFakeTimers();
  localStorage.clear();
  notice.message = null;
  newTable();
  await open();
});
afterEach(() => {
  session.close();
  vi.useRealTimers();
});

test("a draft grows, steps back and is confirmed as one turn", async () => {
  await draft(1, 2, 3);
  await session.back();
  expect([drafted(), played()]).toEqual([[1, 2], []]);
  await session.confirm();
  await pass();
  expect([drafted(), played()]).toEqual([[], [[1, 2, 0]]]);
});

test("a step that was fetched ahead is not asked for again, and changes nothing until it is made", async () => {
  await session.prepare(1);
  expect(drafted()).toEqual([]);
  await draft(1);
  expect([drafted(), table.posted]).toEqual([[1], ["draft"]]);
});

test("a reload keeps the draft, unless the game has moved on", async () => {
  await draft(1, 2);
  await reload();
  expect(drafted()).toEqual([1, 2]);
  session.close();
  table.play([9]);
  await open();
  expect([drafted(), notice.message]).toEqual([[], null]);
});

test("a cancelled draft can be brought back until another is begun", async () => {
  await draft(1, 2);
  await session.cancel();
  expect([drafted(), session.view!.canRestore]).toEqual([[], true]);
  await session.restore();
  expect([drafted(), session.view!.canRestore]).toEqual([[1, 2], false]);
  await session.cancel();
  await draft(3);
  expect(session.view!.canRestore).toBe(false);
});

test.each(["confirm", "undo"] as const)("%s pressed twice is sent once", async (name) => {
  table.play([9]);
  table.play([8]);
  await pass();
  await draft(1);
  table.posted = [];
  const release = hold();
  const presses = [session[name](), session[name]()];
  await pass();
  expect(session.view!.busy).toBe(true);
  release();
  await Promise.all(presses);
  expect([table.posted.length, table.turns.length]).toEqual([1, name === "undo" ? 1 : 3]);
  expect([session.view!.busy, notice.message]).toEqual([false, null]);
});

test("a turn that was stored is no error, though its answer is lost", async () => {
  await draft(1);
  table.socket.dead = table.loseAnswer = true;
  await session.confirm();
  await pass();
  expect([notice.message, session.view!.log.length, drafted()]).toEqual([null, 1, []]);
});

test("a take-back that was stored is no error, though its answer is lost", async () => {
  table.play([9]);
  table.play([8]);
  await pass();
  table.socket.dead = table.loseAnswer = true;
  await session.undo();
  await pass();
  expect([notice.message, session.view!.log.length]).toEqual([null, 1]);
});

test("an error over a lost answer goes when the turn proves to be stored", async () => {
  await draft(1);
  table.socket.dead = table.loseAnswer = true;
  const release = hold();
  const confirming = session.confirm();
  await pass();
  table.down = true;
  release();
  await confirming;
  expect(notice.message?.key).toBe("page-no-answer");
  table.down = table.socket.dead = false;
  table.socket.push();
  expect(notice.message).toBe(null);
});

test("a turn that never arrived is reported, and its draft kept", async () => {
  await draft(1, 2);
  table.down = true;
  await session.confirm();
  expect([notice.message?.key, drafted(), played()]).toEqual(["page-no-answer", [1, 2], []]);
  table.down = false;
  await session.confirm();
  expect([notice.message, played()]).toEqual([null, [[1, 2, 0]]]);
});

test("another tab's turn is not taken for this one's, whose answer was lost", async () => {
  await draft(1);
  table.socket.dead = table.loseAnswer = true;
  table.play([7, 0]);
  await session.confirm();
  await pass();
  expect([notice.message?.key, played(), drafted()]).toEqual(["turn-out-of-date", [[7, 0]], []]);
});

test("a stale tab plays nothing, says so and catches up", async () => {
  await draft(1);
  table.socket.dead = true;
  table.play([7, 0]);
  await session.confirm();
  await pass();
  expect([notice.message?.key, played(), drafted()]).toEqual(["turn-out-of-date", [[7, 0]], []]);
});

test("a step that is answered after a take-back is dropped", async () => {
  table.play([9]);
  await pass();
  const release = hold();
  const stepping = session.step(1);
  await pass();
  table.takeBack();
  release();
  await stepping;
  await pass();
  expect([drafted(), session.view!.log]).toEqual([[], []]);
});
