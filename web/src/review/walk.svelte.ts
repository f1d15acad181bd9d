import { turnsIn } from "./tree";
import { api, ask, report } from "../api/client";
import type { Schemas } from "../api/types";
import { piecesOfTurn } from "../table/pieces";
import type { Explanation } from "./types";

export type Which = "line" | "played_line";

/** Stepping through one of an explanation's two lines, on the table. */
export class Walk {
  shown = $state.raw<
    (Schemas["PathView"] & { which: Which; turns: number; total: number; of: Explanation }) | null
  >(null);
  #asked = 0;

  /** `start` gives the record that the lines go on from. */
  constructor(readonly start: () => Promise<string>) {}

  /** At a line's end, what the reasons are about. Before that, each turn's pieces. */
  highlights = $derived.by(() => {
    if (!this.shown) return null;
    const { turns, total, of, log } = this.shown;
    return turns === total && of.pieces.length ? of.pieces : piecesOfTurn(log.at(-1)!).toReversed();
  });

  async go(of: Explanation, which: Which, wanted: number): Promise<void> {
    const [all, asked] = [turnsIn(of[which]), ++this.#asked];
    const turns = Math.max(1, Math.min(all.length, wanted));
    try {
      const body = { opening: await this.start(), lines: all.slice(0, turns).flat() };
      const view = await ask(api.POST("/api/analysis/position", { body }));
      if (asked === this.#asked) this.shown = { ...view, which, turns, total: all.length, of };
    } catch (error) {
      report(error);
    }
  }

  close = () => {
    this.#asked++;
    this.shown = null;
  };
}
