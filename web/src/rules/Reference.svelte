<!-- All the rules, with a search over them. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { ComponentSet } from "../api/types";
  import { t } from "../text/text.svelte";
  import { entriesOf, SECTIONS } from "./contents";
  import Legend from "./Legend.svelte";
  import RuleCard from "./RuleCard.svelte";
  import { search, wordsOf } from "./search";
  import { tableCounts } from "./shelf.svelte";

  let { set, at = "" }: { set: ComponentSet; at?: string } = $props();
  const counts = tableCounts();
  let root: HTMLElement;
  let query = $state("");
  let sought = $state("");
  const entries = $derived(entriesOf(set, counts.all));
  const words = $derived(wordsOf(query, entries));
  const results = $derived(words.length ? search(entries, words) : null);

  async function show(selector: string) {
    query = "";
    await tick();
    const target = root.querySelector<HTMLElement>(selector);
    target?.scrollIntoView();
    target?.focus({ preventScroll: true });
  }

  function onrule(id: string) {
    if (!entries.some((entry) => entry.id === id)) return;
    sought = id;
    void show(`[data-rule="${id}"]`);
  }

  $effect(() => {
    if (at) untrack(() => onrule(at));
  });
</script>

<div class="reference" bind:this={root}>
  <div class="search" role="search">
    <input
      type="search"
      data-do="search"
      maxlength="80"
      aria-label={t("rules-search")}
      placeholder={t("rules-search-hint")}
      bind:value={query}
      oninput={() => root.getBoundingClientRect().top < 0 && root.scrollIntoView()}
    />
  </div>
  <p role="status" class={{ unseen: !results }}>
    {results ? t("rules-found", { count: results.length }) : ""}
  </p>
  {#if results}
    <h2 class="unseen">{t("rules-search")}</h2>
    {#each results as entry (entry.id)}<RuleCard {entry} found={words} sought={false} {onrule} />{/each}
  {:else}
    <nav aria-label={t("rules-contents")}>
      {#each Object.keys(SECTIONS) as section (section)}
        <button class="button" onclick={() => show(`[data-section="${section}"]`)}>
          {t(`rules-section-${section}`)}
        </button>
      {/each}
    </nav>
    <Legend {set} />
    {#each Object.keys(SECTIONS) as section (section)}
      <h2 data-section={section} tabindex="-1">{t(`rules-section-${section}`)}</h2>
      {#each entries.filter((entry) => entry.section === section) as entry (entry.id)}
        <RuleCard {entry} found={[]} sought={entry.id === sought} {onrule} />
      {/each}
    {/each}
  {/if}
</div>

<style>
  .reference {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.6rem;
    min-height: 80dvh;
  }
  .search {
    position: sticky;
    z-index: 1;
    top: var(--stick, 0);
    margin: 0 -0.3rem;
    padding: 0.45rem 0.3rem;
    background: var(--behind, var(--table) var(--washi));
  }
  input {
    width: 100%;
    min-height: 2.8rem;
    padding: 0 0.9rem;
    border: 1px solid var(--soft);
    border-radius: 1.4rem;
    background: var(--card);
    font-size: max(16px, 1em);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    font-size: 0.85em;
  }
  nav .button {
    padding: 0 0.7em;
  }
  h2 {
    margin-top: 0.8rem;
    outline: none;
    font-size: 1.4em;
    scroll-margin-top: 4.4rem;
  }
</style>
