import { createContext } from "svelte";
import { api, ask } from "../../api/client";
import type { ComponentSet } from "../../api/types";
import { recall, remember } from "../../ui/stored";
import { t } from "../../text/text.svelte";
import { draftKey, inSet, isShipped, preferSet } from "../../play/sets.svelte";
import type { Capacities, Fault, SavedSet, TableName } from "../types";
import { originOf, same, sparse, startsWith, valueAt, type Holder, type Path } from "./drafts";

/** One set being edited. Until it is saved, the browser keeps the draft. */
export class Editing {
  readonly standard: ComponentSet;
  readonly tables: TableName[];
  saved: SavedSet = $state.raw()!;
  draft: ComponentSet = $state()!;
  faults = $state.raw<Fault[]>([]);
  /** Legal, but perhaps mistyped. */
  oddities = $state.raw<Fault[]>([]);
  /** The revision that the draft began from. */
  #revision = 0;

  constructor(
    saved: SavedSet,
    standard: ComponentSet,
    readonly capacities: Capacities,
  ) {
    this.standard = sparse(standard);
    this.tables = Object.keys(standard).filter(
      (key) => !["id", "names", "notes"].includes(key),
    ) as TableName[];
    this.#adopt(saved);
    const kept = Object(recall(this.#key));
    if (this.tables.every((table) => kept.set?.[table]?.source))
      [this.draft, this.#revision] = [sparse(kept.set), Number(kept.revision)];
  }

  /** The saved set; the standard one is the start of the reader's own. */
  #opened = $derived.by(() => {
    const set = sparse(this.saved.components);
    return isShipped(set.id) ? { ...set, id: t("box-first-name") } : set;
  });

  /** The draft as it would be saved. */
  set = $derived.by(() => {
    const set = sparse(this.draft);
    for (const table of this.tables) set[table].source = originOf(table, set, [this.#opened, this.standard]);
    return set;
  });

  dirty = $derived(!same(this.set, this.#opened));

  get = (path: Path) => valueAt(this.draft, path);

  put(path: Path, value: unknown): void {
    const parent = path.slice(0, -1);
    if (!this.get(parent)) this.put(parent, {});
    (this.get(parent) as Holder)[path.at(-1)!] = value;
  }

  remove(path: Path): void {
    const [holder, key] = [this.get(path.slice(0, -1)), path.at(-1)!];
    if (Array.isArray(holder)) holder.splice(key as number, 1);
    else delete (holder as Holder)[key];
  }

  faultsIn = (...paths: Path[]) =>
    this.faults.filter((fault) => paths.some((path) => startsWith(fault.path, path)));

  odditiesIn = (...paths: Path[]) =>
    this.oddities.filter((oddity) => paths.some((path) => startsWith(oddity.path, path)));

  reset(table: TableName): void {
    Object.assign(this.draft, { [table]: structuredClone(this.standard[table]) });
  }

  keep(): void {
    remember(this.#key, this.dirty ? { set: this.set, revision: this.#revision } : null);
  }

  async check(): Promise<Fault[]> {
    const components = this.set;
    const { faults, oddities } = await ask(api.POST("/api/components/check", { body: { components } }));
    if (components === this.set) [this.faults, this.oddities] = [faults, oddities];
    return faults;
  }

  async save(asCopy: boolean): Promise<void> {
    const components = this.set;
    const saved = await ask(
      asCopy || !this.saved.mine
        ? api.POST("/api/components", { body: { components } })
        : api.PUT("/api/components/{set_id}", {
            ...inSet(this.saved.id),
            body: { components, revision: this.#revision },
          }),
    );
    remember(this.#key, null);
    preferSet(saved.id);
    const typedSince = same(this.set, components) ? null : this.draft;
    this.#adopt(saved);
    if (typedSince) this.draft = typedSince;
  }

  /** Back to the set as the server has it now. */
  async discard(): Promise<void> {
    this.#adopt(await ask(api.GET("/api/components/{set_id}", inSet(this.saved.id))));
  }

  get #key(): string {
    return draftKey(this.saved.id);
  }

  #adopt(saved: SavedSet): void {
    this.saved = saved;
    this.#revision = saved.revision;
    this.draft = structuredClone(this.#opened);
  }
}

export const [getEditing, setEditing] = createContext<Editing>();
