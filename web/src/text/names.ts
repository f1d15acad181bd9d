import { FluentResource } from "@fluent/bundle";
import { t } from "./text.svelte";

const SOURCES = import.meta.glob<string>("../../../src/nippon/locales/*/web-companies.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
const DEFAULTS = Object.values(SOURCES).flatMap((source) => new FluentResource(source).body);

/** A seat that was given no name is stored under its company's, in the language of that day. */
export function localSeats<T extends { name: string; colour: string }>(seats: T[]): T[] {
  return seats.map((seat) => {
    const key = `company-${seat.colour}`;
    if (!DEFAULTS.some(({ id, value }) => id === key && value === seat.name)) return seat;
    const name = t(key);
    return seats.some((other) => other.name === name) ? seat : { ...seat, name };
  });
}
