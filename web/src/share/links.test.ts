import { expect, test } from "vitest";
import { unpack } from "./links";

test("a link that people have kept still opens", async () => {
  expect(await unpack("eJzLyywoyM9TMOQKMLRSeNPW87ppxus1W7gCjKwUnIsS81K5AN_iDPI")).toBe(
    "nippon 1\nP1: 소나무\nP2: Crane\n",
  );
});
