import { SvelteURLSearchParams } from "svelte/reactivity";
import { api, ask, Refused, report } from "../api/client";
import { recall, remember } from "../ui/stored";
import { t } from "../text/text.svelte";
import type { SavedSet, SetSummary } from "../api/types";

export const STANDARD = "standard-1";

export const inSet = (id: string) => ({ params: { path: { set_id: id } } });
export const loadSet = (id: string) => ask(api.GET("/api/components/{set_id}", inSet(id)));
export const fileAddress = (id: string) => `/api/components/${id}/file`;
export const setName = (name: string) => (name === STANDARD ? t("box-standard") : name);
/** New games and the calculator start from this set next time. */
export const preferSet = (id: string) => remember("set", id);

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
      .then(() => this.#load(id))
      .catch((error) => {
        // The menu goes back to the set that is really in use.
        this.chosen &&= { ...this.chosen };
        report(error);
      });
  }

  /** What a new game takes as its `components`. */
  async toml(): Promise<string | null> {
    await this.#loading;
    if (!this.chosen || this.chosen.id === STANDARD) return null;
    return ask(api.GET("/api/components/{set_id}/file", { ...inSet(this.chosen.id), parseAs: "text" }));
  }

  async #open(): Promise<void> {
    const linked = new SvelteURLSearchParams(location.search).get("set");
    if (linked) history.replaceState(null, "", location.pathname);
    this.choices = (await ask(api.GET("/api/components"))).sets;
    try {
      await this.#load(linked || String(recall("set") ?? STANDARD));
    } catch (error) {
      if (!(error instanceof Refused) || error.code === "no-answer") throw error;
      report(error);
      await this.#load(STANDARD);
    }
  }

  async #load(id: string): Promise<void> {
    this.chosen = await loadSet(id);
    preferSet(id);
    if (!this.choices.some((choice) => choice.id === id))
      this.choices = [...this.choices, { id, name: this.chosen.components.id }];
  }
}
