import { expect, test, vi } from "vitest";
import { holdRequests } from "../api/held-requests";
import { notice } from "../api/notices.svelte";
import { GameReview } from "./review.svelte";
import { Replay } from "./replay.svelte";

const server = holdRequests();
const GRADES = ["good", "inaccuracy", "mistake", "good", "good", "blunder", "good", "good"];
const VERDICTS = GRADES.map((grade, index) => ({ number: index + 1, grade }));
const LOG = VERDICTS.map(({ number }) => ({ number, events: number === 4 ? [{ kind: "round-ended" }] : [] }));
const BETTER = { text: "mine red: 2" };

const review = (from: number, to: number) => ({
  total: LOG.length,
  verdicts: VERDICTS.slice(from, to),
  decisive: [6, 3],
  tallies: [],
});

async function analysed(eager: boolean, judged: number): Promise<GameReview> {
  const analysis = new GameReview("g", eager);
  await server.answer("/games/g", { status: "finished", log: LOG, seats: [], you: { may_analyse: true } });
  await server.answer("/components", {});
  await server.answer("/course", { chances: [] });
  await server.answer(`${eager ? "POST" : "GET"} /api/games/g/review`, review(0, judged));
  return analysis;
}

const arrive = (turns: number) => server.answer(`/positions/${turns}`, { position: { turns } });

/** With the next position fetched ahead. */
async function replayAt(turns: number): Promise<Replay> {
  const replay = new Replay(await analysed(false, LOG.length));
  replay.go(turns);
  await arrive(turns);
  await arrive(turns + 1);
  return replay;
}

test("a quick scrub asks for one position at a time, and skips those that it has passed", async () => {
  const replay = await replayAt(0);
  for (const turns of [3, 4, 5, 99]) replay.go(turns);
  expect([replay.wanted, replay.line.turns]).toEqual([8, 0]);
  expect(server.waiting()).toEqual(["GET /api/games/g/positions/3"]);
  await arrive(3);
  await arrive(8);
  expect([replay.shown?.scene.position.turns, server.waiting()]).toEqual([8, []]);
  replay.go(-1);
  await vi.advanceTimersByTimeAsync(0);
  expect([replay.shown?.turns, server.waiting()]).toEqual([0, []]);
});

test("a position that does not arrive leaves the last one, and is asked for again", async () => {
  const replay = await replayAt(2);
  replay.go(6);
  await server.drop("/positions/6");
  expect([replay.wanted, replay.shown?.turns, notice.message?.key]).toEqual([2, 2, "page-no-answer"]);
  replay.go(6);
  await arrive(6);
  expect(replay.shown?.turns).toBe(6);
});

test("jumps stop at round ends and at mistakes, and then at the game's ends", async () => {
  const replay = await replayAt(0);
  const stops = (kind: "round" | "fault", direction: 1 | -1) =>
    [1, 2, 3].map(() => (replay.jump(kind, direction), replay.wanted));
  expect([stops("fault", 1), stops("round", -1)]).toEqual([
    [3, 6, 8],
    [4, 0, 0],
  ]);
});

test("the address follows once the reader rests, and not after the page is left", async () => {
  const replay = await replayAt(2);
  const renamed = vi.spyOn(history, "replaceState");
  for (const turns of [3, 2, 3]) replay.go(turns);
  await vi.advanceTimersByTimeAsync(1000);
  replay.go(2);
  replay.close();
  await vi.advanceTimersByTimeAsync(1000);
  expect(renamed.mock.calls.map((call) => call[2])).toEqual(["/games/g/turns/3"]);
});

test("playing on starts from what is shown: the better turn, in place of the mistake", async () => {
  const replay = await replayAt(3);
  expect(replay.line).toEqual({ turns: 3 });
  void replay.toggleBetter();
  await server.answer("/drills/g-3/solution", BETTER);
  expect(replay.line).toEqual({ turns: 2, then: "mine red: 2" });
  await replay.toggleBetter();
  expect(replay.line).toEqual({ turns: 3 });
});

test("a better turn is never shown over another position", async () => {
  const replay = await replayAt(3);
  void replay.toggleBetter();
  replay.go(6);
  await server.answer("/drills/g-3/solution", BETTER);
  // Turn 3's card is still on the screen, and its button is pressed again.
  void replay.toggleBetter();
  await arrive(6);
  await server.answer("/drills/g-3/solution", BETTER);
  expect(replay.line).toEqual({ turns: 6 });
});

test("a replay does not start a review", async () => {
  await analysed(false, 0);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(server.waiting()).toEqual([]);
});

test("a review arrives in parts, and outlasts a lost answer", async () => {
  const analysis = await analysed(true, 4);
  expect([analysis.complete, analysis.decisive]).toEqual([false, [3]]);
  await vi.runOnlyPendingTimersAsync();
  await server.drop("/review");
  expect([analysis.stalled?.code, analysis.refused]).toEqual(["no-answer", null]);
  await vi.runOnlyPendingTimersAsync();
  await server.answer("/review", review(4, 8));
  expect([analysis.verdicts, analysis.decisive, analysis.stalled]).toEqual([VERDICTS, [6, 3], null]);
  expect(vi.getTimerCount()).toBe(0);
});

test("a review stops when its game is deleted, or its page is left", async () => {
  const deleted = await analysed(true, 4);
  await vi.runOnlyPendingTimersAsync();
  await server.refuse("/review", "not-found");
  expect(deleted.refused?.code).toBe("not-found");
  (await analysed(true, 4)).close();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(server.waiting()).toEqual([]);
});
