import { newTable, table } from "./fake-server";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection.svelte";

let connection: Connection;
const pass = (milliseconds = 10) => vi.advanceTimersByTimeAsync(milliseconds);
const logged = () => connection.log.map(({ steps }) => steps[0]);

beforeEach(async () => {
  vi.useFakeTimers();
  newTable();
  table.play([11]);
  connection = new Connection("g", () => {});
  await pass();
});
afterEach(() => {
  connection.close();
  vi.useRealTimers();
});

test("the log follows turns, and loses those that were taken back", async () => {
  table.play([12]);
  expect(logged()).toEqual([11, 12]);
  table.socket.dead = true;
  table.takeBack();
  table.play([13]);
  await connection.refresh();
  expect(logged()).toEqual([11, 13]);
});

test("a view that was overtaken on its way is ignored", () => {
  const old = table.view();
  table.play([12]);
  table.socket.deliver({ type: "view", view: old });
  expect([connection.view!.turns, logged()]).toEqual([2, [11, 12]]);
});

test("a cut socket is reported, reopened, and asked only for what was missed", async () => {
  table.down = true;
  table.socket.close();
  table.play([12]);
  await pass(5000);
  expect([connection.lost, logged()]).toEqual([true, [11]]);
  table.down = false;
  await pass(5000);
  expect([connection.lost, logged()]).toEqual([false, [11, 12]]);
  expect(table.socket.url).toMatch(/since=2$/);
});

test("a socket that answers pings is kept, and a silent one replaced", async () => {
  await pass(60_000);
  expect(table.sockets).toHaveLength(1);
  expect(table.socket.sent).toContain("ping");
  table.socket.dead = true;
  table.play([12]);
  await pass(25_000);
  expect([table.sockets.length, logged()]).toEqual([2, [11, 12]]);
});

test("a page that wakes catches up without its socket", async () => {
  table.socket.dead = true;
  table.play([12]);
  document.dispatchEvent(new Event("visibilitychange"));
  await pass();
  expect(logged()).toEqual([11, 12]);
});

test("a game that was deleted is not asked for again", async () => {
  table.socket.deliver({ type: "closed", problem: { code: "not-found", message: { key: "gone" } } });
  await pass(60_000);
  expect([connection.refused?.code, table.sockets.length]).toEqual(["not-found", 1]);
});
