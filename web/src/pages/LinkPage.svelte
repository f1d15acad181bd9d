<!-- Opens what a link carries. Opening it twice makes one copy. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { analyse } from "../review/to-board";
  import { api, ask, Refused } from "../api/client";
  import { asFile } from "../api/files";
  import { say, t } from "../text/text.svelte";
  import Loading from "../ui/Loading.svelte";
  import NotFound from "../ui/NotFound.svelte";
  import { go } from "../ui/router.svelte";
  import { unpack } from "../share/links";

  let { kind = "", data = "" }: { kind?: string; data?: string } = $props();

  async function open(text: string): Promise<void> {
    const [file, options] = [asFile(new Blob([text])), { replace: true }];
    if (kind === "position" || kind === "study")
      return analyse(text, kind === "study" ? 0 : Infinity, [], undefined, options);
    if (kind === "set")
      return go(`/box/sets/${(await ask(api.POST("/api/components/import", file))).id}#summary`, options);
    // The end of the link is a checksum of its text.
    const params = { query: { key: `link-${data.replace(/[^\w-].*/, "").slice(-60)}` } };
    const { id } = await ask(api.POST("/api/games/import", { ...file, params }));
    go(`/games/${id}/turns/0`, options);
  }
  const opening = untrack(() => unpack(data)).then(open);
</script>

{#await opening}
  <Loading />
{:catch error}
  <NotFound reason={error instanceof Refused ? say(error.said) : t("page-not-loaded")} />
{/await}
