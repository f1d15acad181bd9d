<!-- Opens what a link carries. Opening it twice makes one copy. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, ask, Refused } from "../api/client";
  import { asFile } from "../api/files";
  import { say, t } from "../text/text.svelte";
  import Loading from "../ui/Loading.svelte";
  import NotFound from "../ui/NotFound.svelte";
  import { go } from "../ui/router.svelte";
  import { unpack } from "./links";

  let { kind = "", data = "" }: { kind?: string; data?: string } = $props();

  async function placeOf(text: string): Promise<string> {
    const file = asFile(new Blob([text]));
    if (kind === "set") return `/box/sets/${(await ask(api.POST("/api/components/import", file))).id}#summary`;
    // The end of the link is a checksum of its text.
    const params = { query: { key: `link-${data.replace(/[^\w-].*/, "").slice(-60)}` } };
    const { id } = await ask(api.POST("/api/games/import", { ...file, params }));
    return kind === "game" ? `/games/${id}/turns/0` : `/games/${id}`;
  }
  const opening = untrack(() => unpack(data)).then(placeOf).then((path) => go(path, { replace: true }));
</script>

{#await opening}
  <Loading />
{:catch error}
  <NotFound reason={error instanceof Refused ? say(error.said) : t("page-not-loaded")} />
{/await}
