import { api, ask } from "../api/client";
import { notify } from "../api/notices.svelte";
import type { Theme } from "../api/types";
import { go } from "../ui/router.svelte";

export async function openNextDrill(theme?: Theme): Promise<void> {
  const { id } = await ask(api.GET("/api/drills/next", { params: { query: { theme } } }));
  if (id) go(`/drills/${id}${theme ? `?theme=${theme}` : ""}`);
  else notify({ key: "drills-none-left" });
}

export async function openDailyDrill(): Promise<void> {
  // Swedish dates are written as the API wants them, in the reader's own time zone.
  const query = { date: new Date().toLocaleDateString("sv") };
  go(`/drills/${(await ask(api.GET("/api/drills/daily", { params: { query } }))).id}`);
}
