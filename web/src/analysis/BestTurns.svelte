<!-- The best three turns, searched deeper for as long as the position stays. -->
<script lang="ts">
  import { api, ask, report } from "../api/client";
  import { IS_SITE } from "../api/host";
  import type { Schemas } from "../api/types";
  import TurnSummary from "../review/TurnSummary.svelte";
  import { gained } from "../review/figures";
  import Reasons from "../review/Reasons.svelte";
  import { getTable } from "../table/state.svelte";
  import { t } from "../text/text.svelte";
  import type { Board } from "./board.svelte";
  import { withLine } from "../review/tree";

  let { board }: { board: Board } = $props();
  const table = getTable();
  // The site's one worker takes no touch while it searches, so the deepest search is asked for.
  const USUAL = IS_SITE ? 2 : 3;
  const DEEPEST = 3;
  let found = $state.raw<(Schemas["Hints"] & { key: string; depth: number }) | null>(null);
  let deeper = $state("");
  const key = $derived(`${board.path.lines}`);
  const current = $derived(found?.key === key ? found : null);
  const wanted = $derived(deeper === `+${key}` ? DEEPEST : USUAL);
  const done = $derived((current?.depth ?? -1) >= wanted);
  let searching = $state(false);
  let failed = $state<string>();

  $effect(() => {
    if (done || searching || failed === key || table.over || !board.caughtUp || board.begun) return;
    const [asked, depth] = [key, (current?.depth ?? -1) + 1];
    const timer = setTimeout(async () => {
      searching = true;
      await ask(api.POST("/api/analysis/best", { body: { ...board.path, depth } })).then(
        (answer) => (found = { ...answer, key: asked, depth }),
        (error) => ((failed = asked), report(error)),
      );
      searching = false;
    }, 150);
    return () => clearTimeout(timer);
  });
</script>

{#if !table.over}
  <ol data-best={current?.depth} aria-busy={!done}>
    {#each current?.hints ?? [] as hint, index (hint.text)}
      <li>
        <button
          data-hint={index + 1}
          title={t("analysis-add-line")}
          onclick={() => board.edit(withLine(board.tree, board.at, hint.explanation.played_line))}
        >
          <b>{gained(hint.lead)}</b>
          <TurnSummary clauses={hint.clauses} set={table.set} />
        </button>
        <Reasons of={hint.explanation.reasons.slice(0, 1)} against />
      </li>
    {/each}
  </ol>
  <p class="aside">
    {#if failed === key}
      <button class="more" onclick={() => (failed = undefined)}>{t("page-try-again")}</button>
    {:else}
      {t(done ? "analysis-depth" : "analysis-deepening", {
        depth: (current?.depth ?? -1) + 1,
        most: DEEPEST + 1,
      })}
    {/if}
    {#if done && wanted < DEEPEST}<button class="more" onclick={() => (deeper = `+${key}`)}>
        {t("analysis-deeper")}
      </button>{/if}
    {#if found}<span data-network>{t("review-by", { network: found.network })}</span>{/if}
  </p>
  {#if found?.rough}<p class="aside" data-rough>{t("review-rough")}</p>{/if}
{/if}

<style>
  li {
    padding: 0.2rem 0;
    border-top: 1px solid var(--line);
  }
  li button {
    display: flex;
    gap: 0.4rem;
    width: 100%;
    min-height: 1.8rem;
    text-align: start;
  }
  b {
    flex: none;
    min-width: 2.4em;
    font-variant-numeric: tabular-nums;
  }
  .more {
    color: var(--link);
    text-decoration: underline;
  }
</style>
