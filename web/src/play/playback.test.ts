import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { LogEntry, Scene } from "../api/types";
import { Playback, type Moment } from "./playback.svelte";

const PACE = 1000;
const scene = (turns: number) => ({ position: { turns } }) as Scene;

/** A game whose turns were played by these seats. The turns in `scored` end in a scoring. */
function game(seats: number[], scored: number[] = [], version = seats.length): Moment {
  const log = seats.map((seat, index) => ({
    number: index + 1,
    version: index + 1,
    seat,
    events: scored.includes(index + 1) ? [{ kind: "regions-scored", scoring: index + 1 }] : [],
  }));
  return { version, scene: scene(seats.length), log: log as unknown as LogEntry[] };
}

async function watching(start: Moment, sceneAt = async (turns: number) => scene(turns)) {
  const playback = new Playback({ sceneAt, pace: ({ seat }) => (seat === 1 ? 0 : PACE) });
  await playback.follow(start);
  return playback;
}

const seen = ({ shown, playing }: Playback) => [shown!.scene.position.turns, playing?.entry.number];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("your own turn shows at once, and each rival's in its own time", async () => {
  const playback = await watching(game([]));
  void playback.follow(game([1, 2, 3]));
  await vi.advanceTimersByTimeAsync(0);
  expect(seen(playback)).toEqual([1, 2]);
  await vi.advanceTimersByTimeAsync(PACE);
  expect(seen(playback)).toEqual([2, 3]);
  await vi.advanceTimersByTimeAsync(PACE);
  expect(seen(playback)).toEqual([3, undefined]);
});

test("skipping still stops at a scoring", async () => {
  const playback = await watching(game([1]));
  void playback.follow(game([1, 2, 3, 4], [3]));
  playback.skip();
  await vi.advanceTimersByTimeAsync(10 * PACE);
  expect([seen(playback)[0], playback.scoring?.scoring]).toEqual([3, 3]);
  playback.dismissScoring();
  await vi.advanceTimersByTimeAsync(0);
  expect([seen(playback)[0], playback.scoring]).toEqual([4, null]);
});

test("a take-back during a rival's turn ends at the position taken back to", async () => {
  const playback = await watching(game([1]));
  void playback.follow(game([1, 2, 3]));
  void playback.follow(game([], [], 4));
  await vi.advanceTimersByTimeAsync(PACE);
  expect([playback.shown!.version, ...seen(playback)]).toEqual([4, 0, undefined]);
});

test("a position that cannot be fetched gives way to the newest", async () => {
  const playback = await watching(game([1]), () => Promise.reject(new Error("offline")));
  void playback.follow(game([1, 2, 3]));
  await vi.advanceTimersByTimeAsync(0);
  expect(seen(playback)).toEqual([3, undefined]);
});
