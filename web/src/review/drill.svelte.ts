import { api, ask, report, type Refused } from "../api/client";
import type { DraftView, Theme } from "../api/types";
import type { Controller, TableView } from "../table/model";
import { piecesOfTurn } from "../table/pieces";
import { t } from "../text/text.svelte";
import { here } from "../ui/router.svelte";
import { refusal } from "./review.svelte";
import type { DrillAnswer, DrillList, DrillView, Solution } from "./types";
import { Walk } from "./walk.svelte";

/** One position whose best turn is to be found: the table's view, and its controller. */
export class Drill implements Controller {
  given = $state.raw<DrillView | null>(null);
  refused = $state.raw<Refused | null>(null);
  /** On the last try. */
  answer = $state.raw<DrillAnswer | null>(null);
  /** Once it has been asked for, or a try was right. */
  solution = $state.raw<Solution | null>(null);
  showingSolution = $state(false);
  /** The action of the best turn, given away. */
  nudged = $state(false);
  judging = $state(false);
  walk = new Walk(async () => this.given!.record);
  #suggested = $state<string>();
  #list = $state.raw<DrillList | null>(null);
  #draft = $state.raw<DraftView | null>(null);
  #busy = $state(false);
  #params: { path: { drill: string } };

  constructor(readonly id: string) {
    this.#params = { path: { drill: id } };
    this.#load().catch((error) => (this.refused = refusal(error)));
  }

  over = $derived(this.showingSolution || !!this.answer?.right);
  tried = $derived(this.#draft?.clauses ?? []);

  view = $derived.by((): TableView | null => {
    if (!this.given) return null;
    const { table, components, then } = this.given;
    return {
      title: then ? t("drill-again-title", { turn: then.number }) : this.title,
      seats: table.seats.map((seat) => (then ? seat : { ...seat, name: t(`company-${seat.colour}`) })),
      mine: [table.draft.seat!],
      components,
      options: table.options,
      scene:
        this.walk.shown?.scene ?? (this.showingSolution ? this.solution : this.#draft)?.scene ?? table.scene,
      draft: this.over || this.walk.shown ? null : (this.#draft ?? table.draft),
      log: this.walk.shown?.log ?? table.log,
      watching: this.walk.shown ? table.draft.seat! : undefined,
      busy: this.#busy,
    };
  });

  highlights = $derived.by(() => {
    if (this.walk.highlights) return this.walk.highlights;
    if (this.answer && !this.over && !this.#draft && !this.nudged) return this.answer.explanation.pieces;
    if (this.showingSolution) return piecesOfTurn(this.solution!).toReversed();
    if (!this.nudged || this.#draft) return [];
    return piecesOfTurn(this.solution!).filter((piece) => /^(action|consolidate)/.test(piece));
  });

  get title(): string {
    const drill = [...(this.#list?.shipped ?? []), ...(this.#list?.own ?? [])].find(
      ({ id }) => id === this.id,
    );
    return drill ? `${t("drills")} ${"★".repeat(drill.difficulty)}` : t("drills");
  }

  /** After a mistake, another of the same game. Else the one that suits. */
  get next(): string | undefined {
    const game = this.given?.then?.game;
    const open = this.#list?.mistakes.filter(({ id, result }) => id !== this.id && result !== "solved");
    return open?.find(({ id }) => id.startsWith(`${game}-`))?.id ?? this.#suggested;
  }

  step = (number: number) => this.#propose([...(this.#draft?.steps ?? []), number]);
  back = () => this.#propose(this.#draft?.back ?? []);
  cancel = () => this.#propose([]);

  confirm = () =>
    this.#request(async () => {
      const steps = this.#draft?.confirm;
      if (!steps) return;
      [this.judging, this.answer] = [true, null];
      const answer = await ask(
        api.POST("/api/drills/{drill}/tries", { params: this.#params, body: { steps } }),
      );
      if (answer.right) await this.#fetchSolution();
      else this.#draft = null;
      if (answer.right) await this.#suggest();
      this.answer = answer;
    });

  nudge = () =>
    this.#request(async () => {
      await this.#fetchSolution();
      [this.nudged, this.#draft] = [true, null];
    });

  showSolution = () =>
    this.#request(async () => {
      await this.#fetchSolution();
      if (!this.answer) await ask(api.POST("/api/drills/{drill}/given-up", { params: this.#params }));
      await this.#suggest();
      this.walk.close();
      this.showingSolution = true;
    });

  restart = () => {
    this.walk.close();
    this.showingSolution = this.nudged = false;
    this.answer = this.#draft = null;
  };

  async #load(): Promise<void> {
    this.given = await ask(api.GET("/api/drills/{drill}", { params: this.#params }));
    this.#list = await ask(api.GET("/api/drills"));
  }

  async #suggest(): Promise<void> {
    const query = { after: this.id, theme: here().searchParams.get("theme") as Theme | null };
    const { id } = await ask(api.GET("/api/drills/next", { params: { query } }));
    this.#suggested = id ? id + here().search : undefined;
  }

  async #fetchSolution(): Promise<void> {
    this.solution ??= await ask(api.GET("/api/drills/{drill}/solution", { params: this.#params }));
  }

  #propose(steps: number[]): Promise<void> {
    return this.#request(async () => {
      const body = { version: this.given!.table.version, steps };
      this.#draft = steps.length
        ? await ask(api.POST("/api/drills/{drill}/draft", { params: this.#params, body }))
        : null;
    });
  }

  async #request(send: () => Promise<void>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await send()
      .catch(report)
      .finally(() => (this.#busy = this.judging = false));
  }
}
