import { expect, test } from "vitest";
import { readNumber } from "./typed";

test.each([
  ["12,000", 12000],
  ["１２０００", 12000],
  [" 12 000엔", 12000],
  ["¥5000", 5000],
  ["−4", -4],
  ["1,5", "1,5"],
  ["2.5", "2.5"],
  ["3천", "3천"],
  [" ", ""],
])("%s is read as %s", (text, value) => expect(readNumber(text)).toBe(value));
