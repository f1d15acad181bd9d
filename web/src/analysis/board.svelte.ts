import { api, ask, Refused, report } from "../api/client";
import {
  COMPANY_COLOURS,
  type ComponentSet,
  type DraftView,
  type Schemas,
  type SeatView,
} from "../api/types";
import { server } from "../api/status.svelte";
import { pressOnce } from "../ui/presses.svelte";
import type { Controller, TableView } from "../table/model";
import { t } from "../text/text.svelte";
import { childrenOf, linesTo, withLine, type Tree } from "../review/tree";

const UNDOS = 100;

/** A tree of turns on the table: the table's view, and its controller for whichever seat is to move. */
export class Board implements Controller {
  tree: Tree = $state.raw()!;
  at = $state(0);
  /** The position that was last fetched, and the node that it is of. */
  shown = $state.raw<(Schemas["PathView"] & { lines: string[] }) | null>(null);
  refused = $state.raw<Refused | null>(null);
  past = $state.raw<[Tree, number][]>([]);
  /** In a lesson a turn is judged, and not added. True if it is to be played. */
  judge?: (child: number | undefined) => boolean;
  #set = $state.raw<ComponentSet | null>(null);
  #draft = $state.raw<DraftView | null>(null);
  #busy = $state(false);
  #fetching = false;
  #shownAt = 0;
  #opened: Tree | null = null;

  constructor(
    tree: Tree,
    at = 0,
    readonly seats?: SeatView[],
    edited = false,
  ) {
    this.tree = tree;
    this.#opened = edited ? null : tree;
    this.go(at);
  }

  edited = $derived(this.tree !== this.#opened);
  node = $derived(this.tree.nodes[this.at]);
  children = $derived(childrenOf(this.tree, this.at));
  path = $derived({ opening: this.tree.opening, lines: linesTo(this.tree, this.at) });
  caughtUp = $derived(`${this.shown?.lines}` === `${this.path.lines}`);
  begun = $derived(!!this.#draft);

  view = $derived.by((): TableView | null => {
    const [shown, components] = [this.shown, this.#set];
    if (!shown || !components) return null;
    const seats =
      this.seats ??
      shown.names.map((given, index): SeatView => {
        const colour = COMPANY_COLOURS[index];
        const name = /^P\d$/.test(given) ? t(`company-${colour}`) : given;
        return { seat: index + 1, name, colour, bot: null, open: false, host: false, stand_in: null };
      });
    const over = shown.scene.position.phase === "over";
    return {
      title: this.tree.title || t("analysis"),
      seats,
      mine: seats.map(({ seat }) => seat),
      components,
      options: shown.options,
      scene: this.#draft?.scene ?? shown.scene,
      draft: over || !this.caughtUp ? null : (this.#draft ?? shown.draft),
      log: shown.log,
      watching: 0,
      busy: this.#busy,
    };
  });

  go = (at: number | null | undefined): void => {
    if (at === null || at === undefined) return;
    [this.at, this.#draft] = [at, null];
    void this.#catchUp();
  };

  edit([tree, at]: [Tree, number]): void {
    const limit = server.status?.study.turns ?? Infinity;
    if (tree.nodes.length > limit)
      return report(new Refused("large", { key: "server-study-large", args: { limit } }));
    pressOnce();
    this.past = [...this.past.slice(-UNDOS), [this.tree, this.at]];
    this.tree = tree;
    this.go(at);
  }

  undoEdit = (): void => {
    const last = this.past.at(-1);
    if (!last) return;
    const { title } = this.tree;
    [this.past, this.tree] = [
      this.past.slice(0, -1),
      last[0].title === title ? last[0] : { ...last[0], title },
    ];
    this.go(last[1]);
  };

  step = (number: number) => this.propose([...(this.#draft?.steps ?? []), number]);
  back = () => this.propose(this.#draft?.back ?? []);
  cancel = () => this.propose([]);

  propose = (steps: number[]) =>
    this.#request(async () => {
      const body = { ...this.path, steps };
      const draft = steps.length ? await ask(api.POST("/api/analysis/draft", { body })) : null;
      if (body.lines === this.path.lines) this.#draft = draft;
    });

  confirm = () =>
    this.#request(async () => {
      const [steps, { at, tree, children }] = [this.#draft?.confirm, this];
      if (!steps) return;
      const among = children.map((child) => tree.nodes[child].lines[0]);
      const made = await ask(api.POST("/api/analysis/turn", { body: { ...this.path, steps, among } }));
      if (at !== this.at || tree !== this.tree) return;
      const known = children[made.same_as ?? -1];
      if (this.judge) this.go(this.judge(known) ? known : at);
      else if (known) this.go(known);
      else this.edit(withLine(tree, at, made.lines));
    });

  /** The lines up to the draw that this node's turn caused, if it did. */
  beforeDraw = $derived(
    this.node.lines[1]?.startsWith("draw")
      ? { opening: this.tree.opening, lines: [...linesTo(this.tree, this.node.parent!), this.node.lines[0]] }
      : null,
  );

  /** The same turn with another draw, as a variation. */
  redraw = (workers: Schemas["PathDraw"]["workers"] = null) =>
    this.#request(async () => {
      const { tree, node } = this;
      const { lines } = await ask(api.POST("/api/analysis/draw", { body: { ...this.beforeDraw!, workers } }));
      if (tree === this.tree) this.edit(withLine(tree, node.parent!, [node.lines[0], ...lines]));
    });

  /** One request at a time, so that stepping quickly skips the positions that were passed. */
  async #catchUp(): Promise<void> {
    if (this.#fetching) return;
    this.#fetching = true;
    const fetch = (lines: string[]) =>
      ask(api.POST("/api/analysis/position", { body: { opening: this.tree.opening, lines } }));
    try {
      this.#set ??= (await fetch([])).components;
      while (!this.shown || `${this.shown.lines}` !== `${linesTo(this.tree, this.at)}`) {
        const [at, lines] = [this.at, linesTo(this.tree, this.at)];
        [this.shown, this.#shownAt] = [{ ...(await fetch(lines)), lines }, at];
      }
    } catch (error) {
      const before = this.tree.nodes[this.#shownAt] && linesTo(this.tree, this.#shownAt);
      if (`${before}` === `${this.shown?.lines}`) this.at = this.#shownAt;
      if (this.shown || !(error instanceof Refused)) report(error);
      else this.refused = error;
    } finally {
      this.#fetching = false;
    }
  }

  async #request(send: () => Promise<void>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await send()
      .catch(report)
      .finally(() => (this.#busy = false));
  }
}
