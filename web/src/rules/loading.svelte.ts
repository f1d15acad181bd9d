/** What the reference needs from the server. */
import { api, ask, report } from "../api/client";
import type { Options } from "../api/options";
import type { ComponentSet } from "../api/types";
import { preferredSet } from "../play/sets.svelte";
import type { Counts } from "./tables";

const counts = $state<{ all: Counts[] }>({ all: [] });

/** Empty until the engine has counted them. */
export function tableCounts(): { all: Counts[] } {
  if (!counts.all.length) ask(api.GET("/api/rules/counts")).then((all) => (counts.all = all), report);
  return counts;
}

/** The set and the options of the game or the saved set that the address names. */
export async function chosenRules(search: string): Promise<{ set: ComponentSet; options?: Options }> {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- read once
  const query = new URLSearchParams(search);
  const [id, set_id] = [query.get("game"), query.get("set")];
  if (id) {
    const params = { path: { id } };
    const [set, { options }] = await Promise.all([
      ask(api.GET("/api/games/{id}/components", { params })),
      ask(api.GET("/api/games/{id}", { params })),
    ]);
    return { set, options };
  }
  if (!set_id) return { set: (await preferredSet()).components };
  return {
    set: (await ask(api.GET("/api/components/{set_id}", { params: { path: { set_id } } }))).components,
  };
}
