import type { Verdict } from "./types";

/** Worse than an inaccuracy: marked on the charts, and a stop for the replay. */
export const isFault = ({ grade }: Verdict) => grade === "mistake" || grade === "blunder";
