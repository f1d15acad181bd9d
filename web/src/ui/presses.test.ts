import { beforeEach, expect, test, vi } from "vitest";
import { Refused } from "../api/client";
import { notice } from "../api/notices.svelte";
import { command, guardPresses } from "./presses.svelte";

guardPresses();
let now = 0;
beforeEach(() => void (now += 10_000));

function button(onclick: () => unknown): HTMLElement {
  const element = document.body.appendChild(document.createElement("button"));
  element.addEventListener("click", onclick);
  return element;
}

async function click(element: Element, detail: number, { after = 100, x = 0, by = "mouse" } = {}) {
  element.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: by }));
  const event = new MouseEvent("click", { bubbles: true, detail, clientX: x });
  element.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: (now += after) }));
  await new Promise((done) => setTimeout(done));
}

test("a double or triple click runs a command once, however fast it ends", async () => {
  const run = vi.fn();
  const element = button(command(run));
  for (const count of [1, 2, 3]) await click(element, count);
  expect(run).toHaveBeenCalledTimes(1);
  await click(element, 1, { after: 700 });
  expect(run).toHaveBeenCalledTimes(2);
});

test("a double tap runs it once where taps are not counted", async () => {
  const run = vi.fn();
  const element = button(command(run));
  for (const after of [0, 150, 600]) await click(element, 1, { after, by: "touch" });
  expect(run).toHaveBeenCalledTimes(2);
});

test("a plain button counts every click", async () => {
  const run = vi.fn();
  const element = button(run);
  for (const count of [1, 2, 3]) await click(element, count);
  expect(run).toHaveBeenCalledTimes(3);
});

test("the second click does not press what the first brought under the pointer", async () => {
  const run = vi.fn();
  const [first, second] = [button(() => {}), button(run)];
  await click(first, 1);
  await click(second, 2);
  expect(run).not.toHaveBeenCalled();
  await click(second, 2, { x: 40 });
  expect(run).toHaveBeenCalledOnce();
});

test("a command ignores presses while it runs, shows its refusal, and can be tried again", async () => {
  const refused = new Refused("stale", { key: "turn-out-of-date" });
  const run = vi.fn(() => Promise.reject(refused));
  const press = command(run);
  const both = Promise.all([press(), press()]);
  expect(press.busy).toBe(true);
  await both;
  expect([run.mock.calls.length, press.busy, notice.message]).toEqual([1, false, refused.said]);
  await press();
  expect(run).toHaveBeenCalledTimes(2);
});
