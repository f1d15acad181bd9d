import { createContext } from "svelte";
import type { Offer, Scoring } from "../api/types";
import { localSeats } from "../text/names";
import { pressOnce } from "../ui/presses.svelte";
import type { Controller, TableView } from "./model";
import { offersByPiece, piecesOfStep, piecesOfTurn } from "./pieces";
import { sharer } from "./sharing";
import { tabOf, type Tab } from "./tabs";
import { Tips } from "./tips.svelte";

const PENDING: Record<string, string> = { tile: "space", bump: "space", pay: "contract" };
const NOTABLE = ["factory", "space", "build", "contract", "reward", "achievement"];
const NONE: readonly string[] = [];

export interface TableProps {
  view: TableView;
  controller: Controller;
  /** Pieces to point at, by their `data-piece`. */
  highlights?: readonly string[];
}

/** What the parts of one table share: the view, and what the reader has picked or is looking at. */
export class TableState {
  #props: () => TableProps = () => undefined!;
  tips = new Tips();
  tab = $state<Tab>("workers");
  dialog = $state<"scores" | "help" | "settings" | "waste" | null>(null);
  /** A worker or an action that still needs its other half. */
  picked = $state<string | null>(null);
  /** A company whose board the reader asked to see. */
  visiting = $state<number | null>(null);
  /** Pieces that the log points at. */
  pointed = $state.raw<readonly string[]>([]);
  /** A past scoring, opened from the log. */
  recalled = $state.raw<Scoring | null>(null);

  constructor(props: () => TableProps) {
    this.#props = props;
  }

  // Each is derived by itself, so that a step redraws only what it changed.
  view = $derived(this.#props().view);
  controller = $derived(this.#props().controller);
  #same = { seats: sharer(), mine: sharer(), scene: sharer(), highlights: sharer() };
  seats = $derived(this.#same.seats(localSeats(this.view.seats)));
  mine = $derived(this.#same.mine(this.view.mine));
  set = $derived(this.view.components);
  #sent = $derived(this.view.scene);
  scene = $derived(this.#same.scene(this.#sent));
  position = $derived(this.scene.position);
  draft = $derived(this.view.draft);
  log = $derived(this.view.log);
  playing = $derived(this.view.playing ?? null);
  over = $derived(this.position.phase === "over");
  offers = $derived(offersByPiece(this.draft, this.position));
  legal = $derived(this.draft?.offers.filter((offer) => !offer.refusal) ?? []);
  canConfirm = $derived(this.legal.some((offer) => offer.step.kind === "end"));
  made = $derived(this.draft?.made ?? []);
  begun = $derived(this.made.length > 0 || this.picked !== null);
  /** The space or contract that waits for its tile or its goods. */
  pending = $derived.by(() => {
    const kind = PENDING[this.position.phase];
    const step = this.made.findLast((made) => made.kind === kind);
    return step && piecesOfStep(step, this.position)[0];
  });
  /** The pieces that were chosen without a touch, each being the only one possible. */
  forced = $derived(
    this.made
      .slice((this.draft?.back?.length ?? 0) + 1)
      .filter(({ kind }) => NOTABLE.includes(kind))
      .flatMap((step) => piecesOfStep(step, this.position)),
  );
  scoring = $derived(this.recalled ?? this.view.scoring ?? null);
  /** Changes with each step and turn, and with nothing else. */
  moment = $derived(`${this.position.turns} ${this.draft?.version} ${this.draft?.steps}`);
  shownHighlights = $derived(this.#props().highlights ?? NONE);
  /** What a rival's turn touches outside the rival's own board. */
  played = $derived(
    this.playing ? piecesOfTurn(this.playing.entry).filter((piece) => tabOf(piece) !== "company") : NONE,
  );
  highlights = $derived(
    this.#same.highlights([
      ...(this.shownHighlights.length ? this.shownHighlights : this.forced),
      ...this.played,
      ...this.pointed,
    ]),
  );

  /** The seat whose chair the reader sits in: round one screen, that of whoever moved last. */
  home = $derived.by(() => {
    if (this.view.watching) return this.view.watching;
    const mover = this.position.to_move;
    if (mover && (this.mine.includes(mover) || !this.mine.length)) return mover;
    return this.log.findLast((entry) => this.mine.includes(entry.seat))?.seat ?? this.mine[0] ?? 1;
  });
  company = $derived(this.position.companies[(this.visiting ?? this.home) - 1]);

  /** What to bring into view after a step: where the turn goes on, or else what it has just used. */
  get ahead(): string[] {
    const next = [...this.offers.keys()].filter((piece) => this.light(piece) === "next");
    return next.length ? next : this.forced;
  }

  name = (seat: number) => this.seats[seat - 1].name;
  colour = (seat: number) => this.seats[seat - 1].colour;

  legalFor(piece: string): Offer[] {
    return this.offers.get(piece)?.filter((offer) => !offer.refusal) ?? [];
  }

  /** The steps that a touch chooses among: with a piece picked, those that the two share. */
  choicesFor(piece: string): Offer[] {
    const legal = this.legalFor(piece);
    const shared = this.picked ? legal.filter((offer) => this.legalFor(this.picked!).includes(offer)) : [];
    if (shared.length) return shared;
    // A tile in hand is bought with the fewest goods; the turn bar has the dearer ways.
    if (legal[0]?.step.kind === "tile")
      return legal.toSorted((a, b) => a.step.count! - b.step.count!).slice(0, 1);
    return legal;
  }

  /** `next` carries the turn on; `also` may be touched instead. */
  light(piece: string): "next" | "also" | undefined {
    const legal = this.legalFor(piece);
    if (!legal.length) return undefined;
    if (!this.picked) return legal[0].step.kind === "advance" ? "also" : "next";
    const completes =
      piece !== this.picked && this.legalFor(this.picked).some((offer) => legal.includes(offer));
    return completes ? "next" : "also";
  }

  approach(piece: string): void {
    const choices = this.choicesFor(piece);
    if (choices.length === 1) void this.controller.prepare?.(choices[0].number);
  }

  touch(piece: string): void {
    pressOnce();
    const choices = this.choicesFor(piece);
    if (choices.length === 1) this.step(choices[0]);
    else if (!this.view.busy) this.picked = this.picked === piece ? null : piece;
  }

  step(offer: Offer): void {
    pressOnce();
    if (this.view.busy) return;
    this.tips.hide();
    this.controller.step(offer.number);
  }

  back(): void {
    if (this.picked) this.picked = null;
    else if (this.draft?.steps.length) this.controller.back();
  }

  cancel(): void {
    this.picked = null;
    if (this.draft?.steps.length) this.controller.cancel();
  }

  /** Within a turn it is a step that goes, and never the turn before. */
  takeBack(): void {
    pressOnce();
    if (this.begun) this.back();
    else this.controller.undo?.();
  }

  async confirm(warn: boolean): Promise<void> {
    pressOnce();
    if (!this.canConfirm || this.view.busy) return;
    const { moment } = this;
    const stop = warn && this.draft!.warnings.length > 0 && !(await this.controller.isRecommended?.());
    if (moment !== this.moment) return;
    this.dialog = stop ? "waste" : null;
    if (!this.dialog) this.controller.confirm();
  }
}

export const [getTable, setTable] = createContext<TableState>();
