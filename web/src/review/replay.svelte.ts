import { api, ask, recordOf, report } from "../api/client";
import { rename } from "../ui/router.svelte";
import type { Scene, Schemas } from "../api/types";
import { endsRound } from "../table/log/events";
import type { GameReview } from "./review.svelte";
import { isFault } from "./grades";
import type { Solution } from "./types";
import { Walk } from "./walk.svelte";

export const addressOf = (id: string, turns: number) => `/games/${id}/turns/${turns}`;

export type Line = Pick<Schemas["Fork"], "turns" | "then">;

/** Moving about in a game. `wanted` follows the reader at once, and `shown` as scenes arrive. */
export class Replay {
  wanted = $state(0);
  shown = $state.raw<{ turns: number; scene: Scene } | null>(null);
  /** The best turn, on the table in place of the one that was played. */
  better = $state.raw<Solution | null>(null);
  #scenes: Record<number, Promise<Scene>> = {};
  #fetching = false;
  #renaming: ReturnType<typeof setTimeout> | undefined;

  walk = new Walk(() => recordOf(this.analysis.id, this.shown!.turns - 1));

  constructor(readonly analysis: GameReview) {}

  /** What is on the table: so many turns of the game, and then the better turn if it is shown. */
  line: Line = $derived({
    turns: (this.shown?.turns ?? 0) - (this.better ? 1 : 0),
    then: this.better?.text,
  });

  go = (turns: number): void => {
    this.wanted = Math.max(0, Math.min(this.analysis.total, turns));
    this.better = null;
    this.walk.close();
    // Safari refuses more than a hundred changes of address in half a minute.
    clearTimeout(this.#renaming);
    this.#renaming = setTimeout(this.#rename, 300);
    void this.#catchUp();
  };

  /** To the nearest end of a round, or the nearest faulted turn, in a direction. */
  jump(kind: "round" | "fault", direction: 1 | -1): void {
    this.go(this.nearest(kind, direction) ?? (direction > 0 ? this.analysis.total : 0));
  }

  nearest(kind: "round" | "fault", direction: 1 | -1): number | undefined {
    const { game, verdicts } = this.analysis;
    const stops = kind === "round" ? game!.log.filter(endsRound) : verdicts.filter(isFault);
    const onward = stops.filter(({ number }) => (number - this.wanted) * direction > 0);
    return onward.at(direction > 0 ? 0 : -1)?.number;
  }

  toggleBetter = async (): Promise<void> => {
    this.walk.close();
    if (this.better) return void (this.better = null);
    const turns = this.shown!.turns;
    const params = { path: { drill: `${this.analysis.id}-${turns}` } };
    const solution = await ask(api.GET("/api/drills/{drill}/solution", { params })).catch(report);
    if (solution && turns === this.wanted && turns === this.shown!.turns) this.better = solution;
  };

  close = () => clearTimeout(this.#renaming);

  #rename = () => rename(addressOf(this.analysis.id, this.wanted));

  /** One request at a time, so that a quick scrub skips the positions that it has passed. */
  async #catchUp(): Promise<void> {
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      while (this.shown?.turns !== this.wanted) {
        const turns = this.wanted;
        this.shown = { turns, scene: await this.#scene(turns) };
      }
      if (this.wanted < this.analysis.total) this.#scene(this.wanted + 1).catch(() => {});
    } catch (error) {
      this.wanted = this.shown?.turns ?? this.wanted;
      report(error);
    } finally {
      this.#fetching = false;
    }
  }

  #scene(turns: number): Promise<Scene> {
    const params = { path: { id: this.analysis.id, turns } };
    return (this.#scenes[turns] ??= ask(api.GET("/api/games/{id}/positions/{turns}", { params })).catch(
      (error) => {
        delete this.#scenes[turns];
        throw error;
      },
    ));
  }
}
