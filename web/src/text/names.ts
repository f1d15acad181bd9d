import { companyNamed } from "./companies";
import { t } from "./text.svelte";

/** A seat that was given no name is stored under its company's, in the language of that day. */
export function localSeats<T extends { name: string; colour: string }>(seats: T[]): T[] {
  return seats.map((seat) => {
    const key = `company-${seat.colour}`;
    if (companyNamed(seat.name) !== key) return seat;
    const name = t(key);
    return seats.some((other) => other.name === name) ? seat : { ...seat, name };
  });
}
