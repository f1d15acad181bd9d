import { untrack } from "svelte";
import { api, ask, Refused, report } from "../../api/client";
import type { DraftView } from "../../api/types";
import { requestTimeout } from "../../play/keep-alive";
import { recall, remember } from "../../ui/stored";
import type { Controller, TableView } from "../../table/model";
import { notify } from "../../api/notices.svelte";
import type { Room } from "../room.svelte";

/** A turn tried while waiting. When the real turn comes, what is still legal of it is the draft. */
export class Plan implements Controller {
  steps = $state.raw<number[]>([]);
  /** The turn of yours that the plan follows. A take-back or a stand-in's move makes the plan void. */
  #after: unknown;
  #open = $state(false);
  #busy = $state(false);
  #trial = $state.raw<DraftView | null>(null);

  /** Make it in a component, whose life its effects share. */
  constructor(readonly room: Room) {
    const saved = Object(recall(this.#key));
    if (Array.isArray(saved.steps)) [this.steps, this.#after] = [saved.steps, saved.after];

    $effect(() => {
      if (this.#lastOwnTurn !== this.#after) untrack(() => this.#keep([]));
    });
    $effect(() => {
      const outdated = this.#trial?.version !== room.game.version;
      if (this.#showing && outdated && !this.#busy) untrack(() => this.#try(this.steps));
    });
    $effect(() => {
      if (this.#real.draft && !this.#real.busy) untrack(() => this.#handOver());
    });
  }

  get possible(): boolean {
    const { playing, game } = this.room;
    return playing && !game.you.to_move && !game.scene.position.last_turns;
  }

  /** The table with the plan's steps made, while it is being tried. */
  get view(): TableView | null {
    const trial = this.#trial;
    if (!this.#showing || trial?.version !== this.room.game.version) return null;
    return { ...this.#real, scene: trial.scene, draft: trial, busy: this.#busy };
  }

  open = () => (this.#open = true);
  step = (number: number) => this.#try([...this.steps, number]);
  back = () => this.#try(this.#trial?.back ?? []);
  cancel = () => this.#try([]);
  confirm = () => (this.#open = false);

  get #real(): TableView {
    return this.room.session.view!;
  }

  /** A rival's turn is watched first. */
  get #showing(): boolean {
    const { playing, scoring, log } = this.#real;
    return this.#open && this.possible && !playing && !scoring && log.length === this.room.game.turns;
  }

  get #key(): string {
    return `plan.${this.room.game.id}`;
  }

  get #lastOwnTurn(): number {
    const own = this.room.game.you.seats;
    return this.room.session.connection.log.findLast(({ seat }) => own.includes(seat))?.version ?? 0;
  }

  #keep(steps: number[]): void {
    [this.steps, this.#after] = [steps, this.#lastOwnTurn];
    remember(this.#key, steps.length ? { after: this.#after, steps } : null);
  }

  async #try(steps: number[]): Promise<void> {
    if (this.#busy) return;
    const { game, mine, params, session } = this.room;
    this.#busy = true;
    try {
      const body = { version: game.version, seat: mine!.seat, steps, trim: true };
      const trial = await ask(api.POST("/api/games/{id}/draft", { params, body, signal: requestTimeout() }));
      if (!this.possible) return;
      // In a pause it may be your own turn, which cannot be confirmed either.
      this.#trial = { ...trial, trial: true };
      this.#keep(trial.steps);
      warnIfCut(steps, trial.steps);
    } catch (error) {
      const stale = error instanceof Refused && error.code === "stale";
      await (stale ? session.connection.refresh() : Promise.reject(error)).catch((cause) => {
        this.#open = false;
        report(cause);
      });
    } finally {
      this.#busy = false;
    }
  }

  async #handOver(): Promise<void> {
    const { steps } = this;
    this.#open = false;
    this.#trial = null;
    if (!steps.length) return;
    this.#keep([]);
    await this.room.session.propose(steps);
    warnIfCut(steps, this.room.session.view?.draft?.steps ?? steps);
  }
}

function warnIfCut(wanted: number[], kept: number[]): void {
  if (wanted.some((step, index) => step !== kept[index])) notify({ key: "online-plan-cut" });
}
