import { untrack } from "svelte";
import { api, ask, report } from "../api/client";
import { IS_SITE } from "../api/host";
import { server } from "../api/status.svelte";
import type { Schemas } from "../api/types";
import { finish, progress } from "../learn/progress";

export type Profile = Schemas["Profile"];

/** Chapters that were finished in this browser, or on another device, count on both. */
async function shareChapters({ chapters }: Profile): Promise<void> {
  const { done } = progress();
  for (const chapter of chapters) if (!done.includes(chapter)) finish(chapter);
  if (done.some((chapter) => !chapters.includes(chapter)))
    await ask(api.PUT("/api/profile/chapters", { body: { done } }));
}

/** The profile, for as long as the calling component lives. The static site first gives the last one. */
export function watchProfile(): { now: Profile | null; reload: () => Promise<void> } {
  const ready = $derived(!IS_SITE || server.status?.ready);
  const profile = $state({
    now: null as Profile | null,
    reload: () =>
      ask(api.GET("/api/profile"))
        .then((answer) => Promise.all([shareChapters(answer), (profile.now = answer)]))
        .then(() => {}, report),
  });
  $effect(() => {
    void ready;
    void untrack(profile.reload);
  });
  return profile;
}
