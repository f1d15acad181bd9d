import type { LogEntry, Scene, Scoring } from "../api/types";
import { scoringOf } from "../table/log/events";

/** A game up to some turn. */
export interface Moment {
  /** Set only when this is the server's newest. */
  version?: number;
  scene: Scene;
  log: LogEntry[];
}

export interface Stage {
  /** The scene after this many turns. */
  sceneAt(turns: number): Promise<Scene>;
  /** The milliseconds for which a turn is to be watched. */
  pace(entry: LogEntry): number;
}

/** Bots answer at once. This shows their turns one by one, and stops at each scoring. */
export class Playback {
  shown = $state.raw<Moment | null>(null);
  playing = $state.raw<{ entry: LogEntry; duration: number } | null>(null);
  scoring = $state.raw<Scoring | null>(null);
  #newest!: Moment;
  #running = false;
  #skipping = false;
  #wake = () => {};

  constructor(readonly stage: Stage) {}

  async follow(newest: Moment): Promise<void> {
    this.#newest = newest;
    if (this.#running) return;
    this.#running = true;
    while (this.shown?.version !== this.#newest.version) {
      // A turn that cannot be fetched is not worth waiting for: the newest scene is at hand.
      await this.#showNext().catch(() => (this.shown = this.#newest));
      this.playing = null;
    }
    this.#running = this.#skipping = false;
  }

  skip(): void {
    this.#skipping = true;
    if (!this.scoring) this.#wake();
  }

  dismissScoring(): void {
    this.#wake();
  }

  #pace = (entry: LogEntry) => (this.#skipping ? 0 : this.stage.pace(entry));

  async #showNext(): Promise<void> {
    const newest = this.#newest;
    const count = this.shown?.log.length ?? 0;
    const goesOn = this.shown && this.shown.log.at(-1)?.version === newest.log[count - 1]?.version;
    const waiting = goesOn ? newest.log.slice(count) : [];
    if (!waiting.length) return void (this.shown = newest);

    const pace = this.#pace(waiting[0]);
    const entry = waiting.find(
      (each, index) => pace || scoringOf(each) || !waiting[index + 1] || this.#pace(waiting[index + 1]),
    )!;
    if (pace) this.playing = { entry, duration: pace * 0.55 };
    const [after] = await Promise.all([this.#after(entry, newest), this.#wait(pace * 0.55)]);
    this.shown = after;
    await this.#wait(pace * 0.45);

    this.scoring = scoringOf(entry) ?? null;
    if (this.scoring) await new Promise<void>((wake) => (this.#wake = wake));
    this.scoring = null;
  }

  async #after({ number }: LogEntry, newest: Moment): Promise<Moment> {
    if (number === newest.log.length) return newest;
    return { scene: await this.stage.sceneAt(number), log: newest.log.slice(0, number) };
  }

  async #wait(milliseconds: number): Promise<void> {
    if (!milliseconds || this.#skipping) return;
    await new Promise<void>((wake) => {
      this.#wake = wake;
      setTimeout(wake, milliseconds);
    });
  }
}
