<!-- One tip at a time, each once, as its situation first comes up. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Count, marked, numbersOf } from "../rules/numbers";
  import Prose from "../rules/Prose.svelte";
  import RuleLink from "../ui/RuleLink.svelte";
  import { getTable } from "../table/state.svelte";
  import { t } from "../text/text.svelte";
  import { seeTips, tipsSeen } from "./progress";
  import { SITUATIONS, type Situation } from "./situations";
  import { showTipsIn } from "./tipping.svelte";

  const table = getTable();
  let shown = $state.raw<Situation>();
  // A factory may have made the reader's own trains or ships worth more.
  const numbers = $derived.by(() => {
    const { train_influence, ship_points } = table.position.companies[table.home - 1];
    return {
      ...numbersOf(table.set),
      trainInfluence: marked(table.set.transport, train_influence),
      shipPoints: new Count(table.set.transport, ship_points),
    };
  });
  // A tip that was on the screen for less than this has not been read, and will come again.
  const GLANCE = 2000;

  function markRead({ key }: Situation) {
    seeTips([...new Set([...tipsSeen(), key])]);
  }

  $effect(() => {
    void table.moment;
    untrack(() => {
      if (table.draft && shown?.holds(table)) return;
      const seen = tipsSeen();
      shown = SITUATIONS.find(({ key, holds }) => table.draft && !seen.includes(key) && holds(table));
    });
  });
  $effect(() => {
    if (!shown) return;
    const timer = setTimeout(markRead, GLANCE, shown);
    return () => clearTimeout(timer);
  });

  function dismiss() {
    markRead(shown!);
    shown = undefined;
  }
</script>

<div class="anchor" data-tips aria-live="polite">
  {#if shown}
    <aside class="board" data-tip={shown.key} aria-label={t("tips-title")}>
      <p>
        <b class="title">{t("tips-title")}</b>
        <Prose text={t(`tip-${shown.key}`, numbers)} />
      </p>
      <div>
        <RuleLink rule={shown.rule} />
        <button class="off" data-do="tips-off" onclick={() => showTipsIn(null)}>{t("tips-off")}</button>
        <button class="button" data-do="tip-read" onclick={dismiss}>{t("tips-read")}</button>
      </div>
    </aside>
  {/if}
</div>

<style>
  .anchor {
    position: relative;
  }
  aside {
    display: grid;
    gap: 0.2rem;
    padding: 0.5rem 0.6rem 0.4rem;
    border: 0.14rem solid var(--indigo);
    background: var(--card);
    font-size: 0.88rem;
  }
  .title {
    padding: 0.05em 0.4em;
    border-radius: 0.3em;
    background: var(--indigo);
    color: var(--on-indigo);
  }
  aside div {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0 0.9em;
    font-size: 0.88em;
  }
  .off {
    margin-right: auto;
    padding: 0.5em 0;
    color: var(--soft);
    text-decoration: underline;
  }
  /* Where it hides no piece: over the log, which a wide screen has beside the turn bar. */
  @media (min-width: 1100px) and (min-height: 500px) {
    aside {
      position: absolute;
      z-index: 5;
      bottom: 0.8rem;
      right: 0;
      width: 14.2rem;
    }
  }
  @media (min-width: 1100px) and (min-height: 500px) and (min-aspect-ratio: 17 / 10) {
    aside {
      position: fixed;
      right: 0.4rem;
      bottom: 0.4rem;
      width: 13.6rem;
    }
  }
  @media (max-width: 1099px), (max-height: 499px) {
    aside {
      margin-bottom: 0.3rem;
    }
    :global([data-table] [data-tips] + section) {
      height: auto;
    }
  }
</style>
