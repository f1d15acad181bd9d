import { api, ask, Refused } from "../api/client";
import { localSeats } from "../text/names";
import type { ComponentSet, GameView } from "../api/types";
import type { Course, Losses, Verdict } from "./types";

const POLL = 800;

/** A game as it stood when the page opened, and as much of its review as there is. */
export class GameReview {
  #game = $state.raw<GameView | null>(null);
  game = $derived(this.#game && { ...this.#game, seats: localSeats(this.#game.seats) });
  set = $state.raw<ComponentSet | null>(null);
  course = $state.raw<Course | null>(null);
  verdicts = $state.raw<Verdict[]>([]);
  tallies = $state.raw<Losses[]>([]);
  decisive = $state.raw<number[]>([]);
  /** Why the game cannot be shown. */
  refused = $state.raw<Refused | null>(null);
  /** Why the review is not getting on. It is asked for again by itself. */
  stalled = $state.raw<Refused | null>(null);
  /** Another network would judge the game now. */
  outdated = $state(false);
  #closed = false;

  /** Unless `eager`, a review that was never begun is left so. */
  constructor(
    readonly id: string,
    eager: boolean,
  ) {
    this.#load(eager).catch((error) => (this.refused = refusal(error)));
  }

  total = $derived(this.game?.log.length ?? 0);
  complete = $derived(this.verdicts.length >= this.total);

  close = () => (this.#closed = true);

  judgeAgain = async () => {
    await ask(
      api.POST("/api/games/{id}/review", { params: { path: { id: this.id }, query: { again: true } } }),
    );
    this.verdicts = this.decisive = [];
    await this.#load(true);
  };

  async #load(eager: boolean): Promise<void> {
    const params = { path: { id: this.id } };
    const [game, set] = await Promise.all([
      ask(api.GET("/api/games/{id}", { params })),
      ask(api.GET("/api/games/{id}/components", { params })),
    ]);
    if (game.status === "lobby") throw new Refused("is-lobby", { key: "server-is-lobby" });
    [this.#game, this.set] = [game, set];
    if (!eager && !game.you.may_analyse) return;
    const course = await ask(api.GET("/api/games/{id}/course", { params }));
    this.course = { ...course, chances: course.chances.slice(0, this.total + 1) };
    await this.#poll(eager);
    while (!this.#closed && !this.complete && (eager || this.verdicts.length)) {
      await new Promise((wake) => setTimeout(wake, this.stalled ? 4 * POLL : POLL));
      if (!this.#closed) await this.#poll(true);
    }
  }

  async #poll(start: boolean): Promise<void> {
    const params = { path: { id: this.id }, query: { after: this.verdicts.length } };
    try {
      const path = "/api/games/{id}/review";
      const review = await ask(start ? api.POST(path, { params }) : api.GET(path, { params }));
      // A turn was taken back meanwhile, so this is another game than the one on the page.
      if (review.total < this.total) return location.reload();
      this.verdicts = [...this.verdicts, ...review.verdicts].slice(0, this.total);
      this.decisive = review.decisive.filter((number) => number <= this.verdicts.length);
      [this.tallies, this.stalled, this.outdated] = [review.tallies, null, review.outdated];
    } catch (error) {
      if (["not-found", "no-analysis"].includes(refusal(error).code)) throw error;
      this.stalled = refusal(error);
    }
  }
}

export function refusal(error: unknown): Refused {
  if (error instanceof Refused) return error;
  throw error;
}
