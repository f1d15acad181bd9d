import { expect, test } from "vitest";
import { changedOptions, defaultOptions, optionWords } from "./options";

test("a game has the default options unless one is changed", () => {
  expect(defaultOptions()).toMatchObject({ round_end: "last-row", final_reward: true });
  expect(changedOptions(defaultOptions())).toEqual([]);
});

test("options are worded as a record words them", () => {
  const options = { ...defaultOptions(), round_end: "empty-slot", final_reward: false } as const;
  expect(changedOptions(options)).toEqual(["round-end-empty-slot", "final-reward-no"]);
  expect(optionWords(options)).toMatchObject({ "round-end": "empty-slot", "final-reward": "no" });
});
