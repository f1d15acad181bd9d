import { expect, test } from "vitest";
import { share, sharer } from "./sharing";

test("unchanged parts keep their identity, and the value is the new one", () => {
  const last = { cities: [{ tile: 1 }, { tile: null }], bag: { red: 2 }, rows: ["red", "blue"] };
  const next = { cities: [{ tile: 1 }, { tile: 4 }], bag: { red: 2 }, rows: ["red"] };
  const shared = share(last, next);
  expect(shared).toEqual(next);
  expect(shared.bag).toBe(last.bag);
  expect(shared.cities[0]).toBe(last.cities[0]);
  expect(share(last, structuredClone(last))).toBe(last);
});

test("a part whose keys or kind changed is not kept", () => {
  expect(share({ silk: 1 }, { lens: 1 })).toEqual({ lens: 1 });
  expect(share([], {})).not.toBeInstanceOf(Array);
});

test("a sharer keeps what it returned last while the value stays equal", () => {
  const same = sharer();
  const first = same(["bag"]);
  expect(same(["bag"])).toBe(first);
  const second = same(["bag", "clock"]);
  expect(second).toEqual(["bag", "clock"]);
  expect(same(["bag", "clock"])).toBe(second);
});
