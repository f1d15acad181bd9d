import { api, ask, report } from "../api/client";
import { COMPANY_COLOURS, type DraftView, type Schemas, type Scoring } from "../api/types";
import { PACES, settings } from "../ui/settings.svelte";
import { scoringOf } from "../table/log/events";
import type { Controller, TableView } from "../table/model";
import { piecesOfStep } from "../table/pieces";
import { t, type Message } from "../text/text.svelte";
import { nextStep } from "./guide";

type Chapter = Schemas["Lesson"];
const LEARNER = [1];
const pause = (milliseconds: number) => new Promise((wake) => setTimeout(wake, milliseconds));

/** One chapter as it is being learnt: the table's view and controller. The server judges each turn. */
export class Lesson implements Controller {
  chapter = $state.raw<Chapter>()!;
  index = $state(0);
  /** Why the draft, or the turn that was just confirmed, is not what was asked. */
  miss = $state.raw<Message | null>(null);
  /** The learner's right turn, and the table after it. */
  solved = $state.raw<Schemas["LessonVerdict"] | null>(null);
  /** The rival's turn between two tasks. */
  playing = $state.raw<TableView["playing"]>(null);
  busy = $state(false);
  #draft = $state.raw<DraftView | null>(null);
  #scoring = $state.raw<Scoring | null>(null);
  #helped = $state(false);
  /** Rises with each change of beat, so that a late answer is dropped. */
  #visit = 0;

  /** `onmove` hears of each change of beat and each solved task, but not of the opening. */
  constructor(
    chapter: Chapter,
    index: number,
    readonly onmove: (lesson: Lesson) => void = () => {},
  ) {
    this.chapter = chapter;
    this.index = index;
  }

  beat = $derived(this.chapter.beats[this.index]);
  task = $derived(this.chapter.tasks[this.beat.task]);
  last = $derived(this.index === this.chapter.beats.length - 1);
  /** The learner has a turn to make. */
  due = $derived(this.beat.plays && !this.solved);
  draft = $derived(this.due ? (this.#draft ?? this.task.start) : null);
  /** A puzzle has no guide until the learner has asked for one, or missed. */
  guided = $derived(!this.task.puzzle || this.#helped);
  next = $derived(
    this.draft && this.guided && !this.miss ? nextStep(this.task.solution, this.draft) : undefined,
  );
  /** The next task will start from the record, which went another way. */
  diverged = $derived(!!this.solved && this.solved.entry.text !== this.chapter.log[this.task.turn - 1].text);
  /** How many of the learner's turns were played for them just before this beat. */
  skipped = $derived(this.index ? 0 : this.task.skipped);
  /** The beat's words, with the numbers of the board beside them. */
  words: Message = $derived(
    this.solved
      ? { key: `lesson-${this.beat.key}-done`, args: this.solved.facts }
      : { key: `lesson-${this.beat.key}`, args: this.task.facts },
  );
  assignment: Message = $derived({ key: `lesson-${this.beat.key}-task`, args: this.task.facts });

  highlights = $derived.by(() => {
    if (this.playing) return [];
    if (!this.draft) return this.beat.pieces;
    const { next, draft } = this;
    return typeof next === "object" ? piecesOfStep(next.step, draft.scene.position, draft.made) : [];
  });

  #log = $derived([
    ...this.chapter.log.slice(0, this.task.turn - 1),
    ...(this.solved ? [this.solved.entry] : []),
  ]);
  #seats = $derived(
    this.task.start.scene.position.companies.map(({ seat }) => {
      const colour = COMPANY_COLOURS[seat - 1];
      return {
        seat,
        colour,
        name: t(`company-${colour}`),
        bot: null,
        open: false,
        host: false,
        stand_in: null,
      };
    }),
  );

  view: TableView = $derived({
    title: t(`chapter-${this.chapter.id}`),
    seats: this.#seats,
    mine: LEARNER,
    components: this.chapter.components,
    scene: (this.solved ?? this.draft ?? this.task.start).scene,
    draft: this.draft,
    log: this.#log,
    playing: this.playing,
    scoring: this.#scoring,
    busy: this.busy,
  });

  step = (number: number) => this.#request(() => this.#propose([...this.draft!.steps, number]));
  back = () => this.#request(() => this.#propose(this.draft?.back ?? []));
  cancel = () => this.#request(() => this.#propose([]));
  confirm = () => this.#request(() => this.#judge());
  dismissScoring = () => void (this.#scoring = null);

  /** Start the turn again, with the guide. */
  help(): void {
    this.#helped = true;
    void this.cancel();
  }

  /** Make the solution's steps one by one. For a room, confirm them too. */
  demonstrate(confirm: boolean): Promise<void> {
    const [visit, solution] = [this.#visit, this.task.solution.map(({ number }) => number)];
    this.#helped = true;
    return this.#request(async () => {
      await this.#propose([]);
      while (visit === this.#visit && this.draft!.steps.length < solution.length) {
        await pause(PACES[settings.speed] * 0.7);
        if (visit === this.#visit) await this.#propose(solution.slice(0, this.draft!.steps.length + 1));
      }
      if (confirm) await pause(PACES[settings.speed] * 0.7);
      if (confirm && visit === this.#visit) await this.#judge();
    });
  }

  /** On to the next beat, after the rival's turn if one lies between. */
  async onward(): Promise<void> {
    if (this.last) return;
    const [visit, pace] = [this.#visit, PACES[settings.speed]];
    if (this.solved && pace && !this.playing) {
      this.playing = { entry: this.chapter.log[this.task.turn], duration: pace };
      await pause(pace * 1.4);
    }
    if (visit === this.#visit) this.turnTo(this.index + 1);
  }

  /** To the same task afresh if it is solved, or else to the beat before. False at the very start. */
  backward(): boolean {
    if (!this.solved && !this.index) return false;
    this.turnTo(this.solved ? this.index : this.index - 1);
    return true;
  }

  turnTo(index: number): void {
    this.#visit += 1;
    this.index = index;
    this.miss = this.solved = this.playing = this.#draft = this.#scoring = null;
    this.busy = this.#helped = false;
    this.onmove(this);
  }

  close(): void {
    this.#visit += 1;
  }

  get #params() {
    return {
      path: { chapter: this.chapter.id, task: this.beat.task },
      query: { set: this.chapter.components.id },
    };
  }

  async #propose(steps: number[]): Promise<void> {
    const [visit, request] = [this.#visit, { params: this.#params, body: { steps } }];
    const answer = steps.length
      ? await ask(api.POST("/api/tutorial/{chapter}/tasks/{task}/draft", request))
      : { draft: null, miss: null };
    if (visit === this.#visit) [this.#draft, this.miss] = [answer.draft, answer.miss];
  }

  async #judge(): Promise<void> {
    const [visit, steps] = [this.#visit, this.draft?.confirm];
    if (!steps) return;
    const request = { params: this.#params, body: { steps } };
    const verdict = await ask(api.POST("/api/tutorial/{chapter}/tasks/{task}/turn", request));
    if (visit !== this.#visit) return;
    this.miss = verdict.miss;
    if (verdict.miss) return;
    this.solved = verdict;
    this.#scoring = scoringOf(verdict.entry) ?? null;
    this.onmove(this);
  }

  async #request(send: () => Promise<void>): Promise<void> {
    if (this.busy || !this.due) return;
    const visit = this.#visit;
    this.busy = true;
    await send().catch(report);
    if (visit === this.#visit) this.busy = false;
  }
}
