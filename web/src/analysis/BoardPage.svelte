<!-- Loads a saved study, or the board's unsaved work, or else a new deal. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, ask, Refused } from "../api/client";
  import { preferredSet } from "../play/sets.svelte";
  import { say, t } from "../text/text.svelte";
  import Loading from "../ui/Loading.svelte";
  import NotFound from "../ui/NotFound.svelte";
  import { here } from "../ui/router.svelte";
  import { recall } from "../ui/stored";
  import Analyser from "./Analyser.svelte";
  import { Board } from "./board.svelte";
  import { handed, type Scratch } from "../review/to-board";
  import Presenter from "./Presenter.svelte";
  import { inStudy, Saving } from "./saving.svelte";

  let { key, teach }: { key?: string; teach?: string } = $props();
  const saving = new Saving();

  async function open(): Promise<Scratch> {
    saving.key = key;
    const kept = Object(handed.scratch ?? recall(saving.draftKey));
    delete handed.scratch;
    if (key) {
      const { revision, tree } = await ask(api.GET("/api/studies/{key}", inStudy(key)));
      [saving.revision, saving.saved] = [kept.revision ?? revision, tree];
      if (teach || !kept.tree)
        return { tree, at: Math.min(Number(here().hash.slice(1)) || 0, tree.nodes.length - 1) };
    }
    if (kept.tree?.nodes?.[kept.at]) return kept;
    return {
      tree: await ask(
        api.POST("/api/analysis/deal", { body: { players: 4, set: (await preferredSet()).id } }),
      ),
      at: 0,
    };
  }
  const opening = untrack(open).then(({ tree, at, seats, edited }) => new Board(tree, at, seats, edited));
</script>

{#await opening}
  <Loading />
{:then board}
  {#if teach}<Presenter {board} key={key!} />{:else}<Analyser {board} {saving} />{/if}
{:catch error}
  <NotFound reason={error instanceof Refused ? say(error.said) : t("page-not-loaded")} />
{/await}
