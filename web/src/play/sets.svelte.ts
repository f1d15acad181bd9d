import { api, ask, Refused, report } from "../api/client";
import { here, rename } from "../ui/router.svelte";
import { recall, remember } from "../ui/stored";
import { t } from "../text/text.svelte";
import type { SavedSet, SetSummary } from "../api/types";

/** What people are offered first. A request that names no set still means `standard-1`. */
export const STANDARD = "standard-2";

/** The newest first. */
export const SHIPPED = [STANDARD, "standard-1"];
export const isShipped = (id: string) => /^standard-\d+$/.test(id);
/** Where the browser keeps the unsaved edits of a set. */
export const draftKey = (id: string) => `set-draft.${id}`;
export const inSet = (id: string) => ({ params: { path: { set_id: id } } });
export const loadSet = (id: string) => ask(api.GET("/api/components/{set_id}", inSet(id)));
export const fileAddress = (id: string) => `/api/components/${id}/file`;

export function setName(name: string): string {
  if (name === STANDARD) return t("box-standard", { id: name });
  return SHIPPED.includes(name) ? t("box-standard-earlier", { id: name }) : name;
}

/** The shipped sets, the newest first, and then one's own. */
export async function listSets(): Promise<SetSummary[]> {
  const { sets } = await ask(api.GET("/api/components"));
  return [...sets.filter(({ id }) => isShipped(id)).reverse(), ...sets.filter(({ id }) => !isShipped(id))];
}

/** New games, the reference and the calculator start from this set next time. */
export function preferSet(id: string): void {
  remember("set", id);
  remember("set-over", STANDARD);
}

/** An earlier shipped set stays only if it was chosen over today's. Otherwise it was just the default. */
export function preferredId(): string {
  const id = String(recall("set") ?? STANDARD);
  return isShipped(id) && recall("set-over") !== STANDARD ? STANDARD : id;
}

/** The standard set, in place of one that has gone. */
async function loadOrStandard(id: string): Promise<SavedSet> {
  try {
    return await loadSet(id);
  } catch (error) {
    if (!(error instanceof Refused) || error.code === "no-answer") throw error;
    report(error);
    preferSet(STANDARD);
    return loadSet(STANDARD);
  }
}

export const preferredSet = () => loadOrStandard(preferredId());

/** What a new game takes as its `components`. */
export const tomlOf = ({ id }: { id: string }) =>
  ask(api.GET("/api/components/{set_id}/file", { ...inSet(id), parseAs: "text" }));

/** The sets to choose among, and the chosen one: that of the address, or else the last used. */
export class SetPicker {
  choices = $state.raw<Pick<SetSummary, "id" | "name">[]>([]);
  chosen = $state.raw<SavedSet | null>(null);
  #loading: Promise<void>;

  constructor() {
    this.#loading = this.#open().catch(report);
  }

  choose(id: string): void {
    this.#loading = this.#loading
      .then(async () => this.#adopt(await loadSet(id)))
      .catch((error) => {
        // The menu goes back to the set that is really in use.
        this.chosen &&= { ...this.chosen };
        report(error);
      });
  }

  /** What a new game takes as its `components`. */
  async toml(): Promise<string> {
    await this.#loading;
    // After a failed load: to name no set would start a game of another one.
    return tomlOf(this.chosen ?? (await preferredSet()));
  }

  async #open(): Promise<void> {
    const linked = here().searchParams.get("set");
    if (linked) rename(here().pathname);
    this.choices = await listSets();
    this.#adopt(await loadOrStandard(linked || preferredId()));
  }

  #adopt(saved: SavedSet): void {
    const { id } = (this.chosen = saved);
    preferSet(id);
    if (!this.choices.some((choice) => choice.id === id))
      this.choices = [...this.choices, { id, name: saved.components.id }];
  }
}
