import { api, ask, Refused, report } from "../api/client";
import { here, rename } from "../ui/router.svelte";
import { recall, remember } from "../ui/stored";
import { t } from "../text/text.svelte";
import type { SavedSet, SetSummary } from "../api/types";

export const STANDARD = "standard-1";

/** The newest first. */
export const SHIPPED = [STANDARD];
export const isShipped = (id: string) => /^standard-\d+$/.test(id);
export const inSet = (id: string) => ({ params: { path: { set_id: id } } });
export const loadSet = (id: string) => ask(api.GET("/api/components/{set_id}", inSet(id)));
export const fileAddress = (id: string) => `/api/components/${id}/file`;
export const setName = (name: string) => (name === STANDARD ? t("box-standard") : name);
/** New games, the reference and the calculator start from this set next time. */
export const preferSet = (id: string) => remember("set", id);
export const preferredId = () => String(recall("set") ?? STANDARD);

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
  async toml(): Promise<string | null> {
    await this.#loading;
    return this.chosen && tomlOf(this.chosen);
  }

  async #open(): Promise<void> {
    const linked = here().searchParams.get("set");
    if (linked) rename(here().pathname);
    this.choices = (await ask(api.GET("/api/components"))).sets;
    this.#adopt(await loadOrStandard(linked || preferredId()));
  }

  #adopt(saved: SavedSet): void {
    const { id } = (this.chosen = saved);
    preferSet(id);
    if (!this.choices.some((choice) => choice.id === id))
      this.choices = [...this.choices, { id, name: saved.components.id }];
  }
}
