<!-- The two lines that an explanation compares. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import Crest from "../art/Crest.svelte";
  import { getTable } from "../table/state.svelte";
  import { t } from "../text/text.svelte";
  import TurnSummary from "./TurnSummary.svelte";
  import type { Explanation } from "./types";
  import type { Walk } from "./walk.svelte";

  let { walk, of }: { walk: Walk; of: Explanation } = $props();
  const table = getTable();
  const { shown } = $derived(walk);
  const lines = $derived(
    `${of.line}` === `${of.played_line}` ? (["played_line"] as const) : (["played_line", "line"] as const),
  );
</script>

{#if of.line.length}
  <div class="actions" data-lines>
    {#each lines as which (which)}
      <button
        class="button"
        data-do={which}
        aria-pressed={shown?.which === which}
        onclick={() => (shown?.which === which ? walk.close() : walk.go(of, which, shown?.turns ?? 1))}
      >
        {t(which === "line" ? "lines-better" : "lines-played")}
      </button>
    {/each}
  </div>
{/if}
{#if shown}
  {const { which, turns, total, log } = $derived(shown)}
  <p data-lines>
    <Crest colour={table.colour(log.at(-1)!.seat)} size="1.1em" />
    <TurnSummary clauses={log.at(-1)!.clauses} set={table.set} />
  </p>
  <div class="actions" data-lines data-walk={turns}>
    <button
      class="button"
      data-do="line-back"
      aria-label={t("replay-previous")}
      onclick={() => walk.go(of, which, turns - 1)}
    >
      <Icon name="back" />
    </button>
    <span>{turns} / {total}</span>
    <button
      class="button"
      data-do="line-on"
      aria-label={t("replay-next")}
      onclick={() => walk.go(of, which, turns + 1)}
    >
      <Icon name="next" />
    </button>
    <button
      class="button"
      data-do="line-end"
      aria-label={t("replay-last")}
      onclick={() => walk.go(of, which, total)}
    >
      <Icon name="last" />
    </button>
  </div>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  span {
    align-self: center;
  }
  [aria-pressed="true"] {
    background: var(--ink);
    color: var(--paper);
  }
</style>
