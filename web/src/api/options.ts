/** The rule options, as the server declares them. */
import { OPTION_VALUES } from "./schema";
import type { Schemas } from "./types";

export type Options = Schemas["Options"];
type Value = Options[keyof Options];

const wordFor = (value: Value): string => (value === true ? "yes" : value === false ? "no" : value);

/** `key` and `words` are what a record writes, and what the keys of messages are made from. */
export const OPTIONS = Object.entries(OPTION_VALUES).map(([name, declared]) => {
  const values: readonly Value[] = declared;
  return {
    name: name as keyof Options,
    key: name.replaceAll("_", "-"),
    values,
    words: values.map(wordFor),
    wordIn: (options: Options) => wordFor(options[name as keyof Options]),
  };
});

export const defaultOptions = () =>
  Object.fromEntries(OPTIONS.map(({ name, values }) => [name, values[0]])) as Options;

/** Each option that is not at its default, as `round-end-empty-slot`. */
export const changedOptions = (options: Options) =>
  OPTIONS.filter(({ words, wordIn }) => wordIn(options) !== words[0]).map(
    ({ key, wordIn }) => `${key}-${wordIn(options)}`,
  );

/** For a message that depends on the options: `$round-end` is `last-row` or `empty-slot`. */
export const optionWords = (options: Options) =>
  Object.fromEntries(OPTIONS.map(({ key, wordIn }) => [key, wordIn(options)]));
