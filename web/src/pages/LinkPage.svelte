<!-- Opens what a link carries. Opening it twice makes one copy. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { analyse, openBoard, treeOf } from "../review/to-board";
  import type { Tree } from "../review/tree";
  import { api, ask, Refused } from "../api/client";
  import { asFile } from "../api/files";
  import { say, t } from "../text/text.svelte";
  import Loading from "../ui/Loading.svelte";
  import NotFound from "../ui/NotFound.svelte";
  import { go } from "../ui/router.svelte";
  import { unpack } from "../share/links";

  let { kind = "", data = "" }: { kind?: string; data?: string } = $props();

  /** A lesson opens as one, or the board's search would give its tasks away. */
  async function openStudy(tree: Tree, checksum: string): Promise<void> {
    if (!tree.nodes.some(({ chapter, find }) => chapter || find))
      return openBoard({ tree, at: 0 }, { replace: true });
    const key = `link-${checksum.slice(-30).toLowerCase().replaceAll("_", "-")}`;
    const params = { path: { key } };
    await ask(api.PUT("/api/studies/{key}", { params, body: { revision: 0, tree } })).catch((error) => {
      if (error.code !== "study-changed") throw error;
    });
    go(`/studies/${key}/teach`, { replace: true });
  }

  async function open(text: string): Promise<void> {
    const [file, options] = [asFile(new Blob([text])), { replace: true }];
    // The end of the link is a checksum of its text.
    const checksum = data.replace(/[^\w-].*/, "").slice(-60);
    if (kind === "position") return analyse(text, Infinity, [], undefined, options);
    if (kind === "study") return openStudy(await treeOf(text), checksum);
    if (kind === "set")
      return go(`/box/sets/${(await ask(api.POST("/api/components/import", file))).id}#summary`, options);
    const params = { query: { key: `link-${checksum}` } };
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
