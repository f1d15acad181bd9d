import { api, ask, NO_ANSWER, recordAddress, recordOf, Refused, report } from "../api/client";
import { host } from "../api/host";
import type { ComponentSet, DraftView, GameView, ServerMessage } from "../api/types";
import { go } from "../ui/router.svelte";
import { PACES, settings } from "../ui/settings.svelte";
import { recall, remember } from "../ui/stored";
import type { Controller, TableView } from "../table/model";
import { notice, notify } from "../api/notices.svelte";
import { Connection } from "./connection.svelte";
import { requestTimeout } from "./keep-alive";
import { Playback } from "./playback.svelte";
import { titleOf } from "./titles";

/** A confirmation waits no longer than this for the hints. */
const HINT_WAIT = 2000;
const OUT_OF_DATE = { key: "turn-out-of-date" };
const inAnyOrder = (steps: number[]) => String(steps.toSorted());

/** Playing one of the server's games at this screen: the table's view, and its controller. */
export class Session implements Controller {
  readonly connection: Connection;
  readonly record: string;
  #params: { path: { id: string } };
  #components = $state.raw<ComponentSet | null>(null);
  #draft = $state.raw<DraftView | null>(null);
  #busy = $state(false);
  /** The components were asked for while the server was out of reach. */
  #unanswered = false;
  /** Tells whether the command whose answer was lost has been carried out after all. */
  #inDoubt: (() => boolean) | undefined;
  /** The draft that was last cancelled, which can be brought back. */
  #cancelled = $state.raw<DraftView | null>(null);
  #ahead: { key: string; answer: Promise<DraftView> } | undefined;
  #playback = new Playback({
    sceneAt: (turns) =>
      ask(
        api.GET("/api/games/{id}/positions/{turns}", {
          params: { path: { ...this.#params.path, turns } },
          signal: requestTimeout(),
        }),
      ),
    pace: ({ seat }) => (document.hidden || this.#game.you.seats.includes(seat) ? 0 : PACES[settings.speed]),
  });

  constructor(id: string, onmessage?: (message: ServerMessage) => void) {
    this.#params = { path: { id } };
    this.record = recordAddress(id);
    this.connection = new Connection(id, (game) => this.#receive(game), onmessage);
    void this.#loadComponents();
  }

  view = $derived.by((): TableView | null => {
    const [game, components] = [this.connection.view, this.#components];
    const { shown, playing, scoring } = this.#playback;
    if (!game || !components || !shown) return null;
    // A confirmed draft stays on the table until the position after it is there.
    const fits = this.#draft?.scene.position.turns === shown.log.length && !playing;
    // An unconfirmed one is put aside in a pause, or when the seat is lost.
    const draft = fits && (game.you.to_move || this.#draft?.version !== game.version) ? this.#draft : null;
    const caughtUp = shown.version === game.version && !playing && !scoring;
    const busy = () => this.#busy;
    return {
      title: titleOf(game),
      seats: game.seats,
      mine: game.you.seats,
      components,
      options: game.options,
      scene: draft?.scene ?? shown.scene,
      draft: caughtUp && game.you.to_move ? (draft?.version === game.version ? draft : game.draft) : null,
      log: shown.log,
      adjustments: game.adjustments,
      playing,
      scoring,
      canUndo: game.you.take_back === "free",
      undoes: game.you.undoes,
      undoneAdjustments: game.you.undone_adjustments,
      redoes: game.you.redoes,
      canRestore: this.#cancelled?.version === game.version,
      // Read apart from the rest, so that a request's start and end make no new view.
      get busy() {
        return busy();
      },
      replay: `/games/${game.id}/turns/${game.status === "playing" ? game.turns : 0}`,
      review: game.you.may_analyse ? `/games/${game.id}/review` : undefined,
    };
  });

  step = (number: number) => this.propose(this.#stepsWith(number));
  prepare = (number: number) => this.#tryDraft(this.#stepsWith(number)).catch(() => undefined);
  back = () => this.propose(this.#draft?.back ?? []);
  restore = () => this.propose(this.#cancelled?.steps ?? []);
  recordUpTo = (turns?: number) => recordOf(this.#params.path.id, turns);
  skip = () => this.#playback.skip();
  dismissScoring = () => this.#playback.dismissScoring();

  cancel = async () => {
    const draft = this.#draft;
    await this.propose([]);
    // One touch is as soon made again.
    if (!this.#draft && draft?.back?.length) this.#cancelled = draft;
  };

  /** Make these steps the draft. */
  propose(steps: number[]): Promise<void> {
    return this.#request(async (version) => {
      const draft = steps.length ? await this.#tryDraft(steps) : null;
      if (version === this.#game.version) this.#keep(draft);
    });
  }

  confirm = () =>
    this.#request(async (version) => {
      const steps = this.#draft?.confirm;
      if (!steps) return;
      const body = { version, steps };
      await this.#command(
        api.POST("/api/games/{id}/turns", { params: this.#params, body, signal: requestTimeout() }),
        () =>
          this.connection.log.some((turn) => turn.version === version + 1 && `${turn.steps}` === `${steps}`),
      );
    });

  isRecommended = async () => {
    const [steps, { you, turns }] = [this.#draft?.steps, this.#game];
    if (!steps || !you.may_analyse || this.#busy) return false;
    this.#busy = true;
    const params = { path: { ...this.#params.path, turns } };
    const answer = await ask(
      api.GET("/api/games/{id}/positions/{turns}/hints", { params, signal: AbortSignal.timeout(HINT_WAIT) }),
    ).catch(() => null);
    this.#busy = false;
    const best = answer?.hints[0];
    return !!best && inAnyOrder(best.steps) === inAnyOrder(steps);
  };

  undo = () =>
    this.#request(async (version) => {
      const { turns } = this.#game;
      await this.#command(
        api.POST("/api/games/{id}/take-back", {
          params: this.#params,
          body: { version },
          signal: requestTimeout(),
        }),
        () => this.#game.turns < turns || this.#game.proposal?.kind === "take-back",
      );
      if (this.#playback.playing) this.skip();
    });

  redo = () =>
    this.#request(async (version) => {
      const { turns } = this.#game;
      await this.#command(
        api.POST("/api/games/{id}/redo", {
          params: this.#params,
          body: { version },
          signal: requestTimeout(),
        }),
        () => this.#game.turns > turns,
      );
    });

  rematch = () =>
    this.#request(async () => {
      const { id } = await ask(api.POST("/api/games/{id}/rematch", { params: this.#params }));
      go(`/games/${id}`);
    });

  close(): void {
    this.connection.close();
  }

  get #game(): GameView {
    return this.connection.view!;
  }

  get #draftKey(): string {
    return `draft.${this.#params.path.id}`;
  }

  #stepsWith(number: number): number[] {
    return [...(this.view?.draft?.steps ?? []), number];
  }

  /** The server keeps no draft, so asking ahead of a click changes nothing. */
  #tryDraft(steps: number[]): Promise<DraftView> {
    const body = { version: this.#game.version, steps, trim: true };
    const key = JSON.stringify(body);
    if (this.#ahead?.key !== key) {
      const answer = ask(
        api.POST("/api/games/{id}/draft", { params: this.#params, body, signal: requestTimeout() }),
      );
      this.#ahead = { key, answer };
      answer.catch(() => (this.#ahead = undefined));
    }
    return this.#ahead.answer;
  }

  async #loadComponents(): Promise<void> {
    this.#unanswered = false;
    try {
      this.#components = await ask(api.GET("/api/games/{id}/components", { params: this.#params }));
      this.#keepTable();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#unanswered = error.code === "no-answer";
      if (!this.#unanswered) this.connection.close(error);
    }
  }

  #receive(game: GameView): void {
    if (this.#unanswered) void this.#loadComponents();
    if (this.#inDoubt?.()) this.#endDoubt();
    // A lobby's scene is a placeholder, for seats that may yet be left out.
    if (game.status === "lobby") return;
    this.#keepTable();
    const first = !this.#playback.shown;
    const saved = Object(recall(this.#draftKey));
    if (saved.version < game.version) remember(this.#draftKey, null);
    // Anything but the draft's own turn, such as a take-back, makes it void at once.
    if (this.#draft && this.#draft.version !== game.version) {
      const played = this.connection.log[this.#draft.scene.position.turns];
      if (played?.version !== this.#draft.version + 1) this.#draft = null;
    }
    void this.#playback.follow({ version: game.version, scene: game.scene, log: this.connection.log });
    if (first && saved.version === game.version && Array.isArray(saved.steps)) void this.propose(saved.steps);
  }

  #keepTable(): void {
    const { view, log } = this.connection;
    if (view && this.#components) host.keepTable?.({ ...view, log_start: 0, log }, this.#components);
  }

  #keep(draft: DraftView | null): void {
    this.#draft = draft;
    this.#ahead = undefined;
    this.#cancelled = null;
    remember(this.#draftKey, draft && { version: draft.version, steps: draft.steps });
  }

  /** An answer can be lost after the command was carried out, so then the table itself is asked. */
  async #command(request: Parameters<typeof ask<unknown>>[0], isDone: () => boolean): Promise<void> {
    const { version } = this.#game;
    const silence = await ask(request).then(
      () => null,
      (error) => (error instanceof Refused && error.code === "no-answer" ? error : Promise.reject(error)),
    );
    // If this fails, the socket brings the change when it reopens.
    if (this.#game.version === version) await this.connection.refresh().catch(() => {});
    if (!silence || isDone()) return;
    if (this.#game.version !== version) return notify(OUT_OF_DATE);
    this.#inDoubt = isDone;
    throw silence;
  }

  #endDoubt(): void {
    if (notice.message?.key === NO_ANSWER.key) notice.message = null;
    this.#inDoubt = undefined;
  }

  /** One request at a time. A refused one changes nothing, and a stale one catches up. */
  async #request(send: (version: number) => Promise<void>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await send(this.#game.version);
      this.#endDoubt();
    } catch (error) {
      if (!(error instanceof Refused) || error.code !== "stale") return report(error);
      notify(OUT_OF_DATE);
      await this.connection.refresh().catch(report);
    } finally {
      this.#busy = false;
    }
  }
}
