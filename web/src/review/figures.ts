import { language, number, signed, t } from "../text/text.svelte";

const tenths = (value: number) =>
  Math.abs(value).toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** Points to one decimal, with the sign unless they round to nothing. */
export const gained = (points: number) =>
  (Math.abs(points) < 0.05 ? "" : points < 0 ? "−" : "+") + tenths(points);
export const lost = (points: number) => gained(-points);
export const amount = tenths;
export const whole = (points: number) => number(Math.round(points) + 0);
export const wholeSigned = (points: number) => signed(Math.round(points) || 0);
/** A chance of winning. Nothing is certain before the end. */
export const odds = (share: number, over = false) =>
  over ? percent(share) : share >= 0.995 ? ">99%" : share < 0.005 ? "<1%" : percent(share);
export const percent = (share: number) => `${Math.round(share * 100)}%`;

/** A seat's chance on either side of a turn, as the chart has it. */
export const chanceChange = (chances: number[][], turn: number, seat: number) =>
  t("review-chance-given", {
    before: odds(chances[turn - 1][seat - 1]),
    after: odds(chances[turn][seat - 1]),
  });
