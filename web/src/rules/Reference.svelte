<!-- All the rules, with a search over them. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { defaultOptions, type Options } from "../api/options";
  import type { ComponentSet } from "../api/types";
  import { everyLanguage, t, type InEachLanguage } from "../text/text.svelte";
  import { editionOf, entriesOf, SECTIONS } from "./contents";
  import Legend from "./Legend.svelte";
  import RuleCard from "./RuleCard.svelte";
  import { RuleSearch } from "./search";
  import { tableCounts } from "./loading.svelte";

  interface Props {
    set: ComponentSet;
    options?: Options;
    at?: string;
  }
  let { set, options = defaultOptions(), at = "" }: Props = $props();
  const counts = tableCounts();
  let root: HTMLElement;
  let query = $state("");
  let sought = $state("");
  const entries = $derived(entriesOf(set, options, counts.all));
  // Until the other languages are here, or if they never come, the reader's own is searched.
  let inEach = $state.raw<InEachLanguage>((read) => [read()]);
  everyLanguage(["rules", "search"]).then(
    (loaded) => (inEach = loaded),
    () => {},
  );
  const search = $derived(new RuleSearch(inEach(() => editionOf(entriesOf(set, options, counts.all)))));
  const found = $derived(query ? search.find(query) : undefined);
  const results = $derived(found?.ids.flatMap((id) => entries.filter((entry) => entry.id === id)));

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
  {#if found && results}
    <h2 class="unseen">{t("rules-search")}</h2>
    {#each results as entry (entry.id)}<RuleCard {entry} found={found.words} sought={false} {onrule} />{/each}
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
