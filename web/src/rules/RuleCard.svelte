<script lang="ts">
  import { t } from "../text/text.svelte";
  import type { Entry } from "./contents";
  import FigureTable from "./FigureTable.svelte";
  import Prose from "./Prose.svelte";
  import { isRule } from "../ui/rulebook.svelte";

  interface Props {
    entry: Entry;
    found: string[];
    /** The reader came for this one. */
    sought: boolean;
    onrule: (id: string) => void;
  }
  let { entry, found, sought, onrule }: Props = $props();
</script>

<article data-rule={entry.id} data-sought={sought || undefined} tabindex="-1">
  <h3>
    {#if isRule(entry.id)}<span class="id">{entry.id}</span>{/if}
    <span><Prose text={entry.title} {found} /></span>
  </h3>
  <div class="words">
    {#each entry.paragraphs as text, index (index)}
      <p class={{ numbered: /^\d\. /.test(text) }}><Prose {text} {found} {onrule} /></p>
    {/each}
    {#if entry.ruling}
      <p class="ruling"><b>{t("rules-ruling")}</b> <Prose text={entry.ruling} {found} {onrule} /></p>
    {/if}
  </div>
  {#if entry.picture}
    <figure>
      <!-- It shows what the words beside it say. -->
      {#each entry.picture as row, index (index)}
        <div aria-hidden="true">
          {#each row as text, place (place)}<span><Prose {text} /></span>{/each}
        </div>
      {/each}
      {#if entry.example}<figcaption><Prose text={entry.example} {found} /></figcaption>{/if}
    </figure>
  {/if}
  {#each entry.figures as figures (figures.caption)}
    <div class="wide"><FigureTable {figures} {found} /></div>
  {/each}
</article>

<style>
  article {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.6rem 1rem;
    padding: 0.8rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: 0.55rem;
    outline: none;
    background: var(--card);
    line-height: 1.55;
    scroll-margin-top: 4.4rem;
  }
  [data-sought] {
    border-color: var(--lit);
    box-shadow: 0 0 0 0.16rem var(--lit);
  }
  h3,
  .wide {
    flex: 100%;
    min-width: 0;
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 0.5em;
    font-size: 1.15em;
  }
  .id {
    padding: 0.15em 0.45em;
    border-radius: 0.3em;
    background: var(--indigo);
    color: var(--on-indigo);
    font:
      700 0.75em "Pretendard Variable",
      sans-serif;
  }
  .words {
    display: grid;
    flex: 9 1 20rem;
    gap: 0.45em;
    min-width: 0;
  }
  .numbered {
    padding-left: 1.1em;
    text-indent: -1.1em;
  }
  .numbered :global(*) {
    text-indent: 0;
  }
  .ruling {
    padding-left: 0.6em;
    border-left: 0.2rem solid var(--line);
    color: var(--soft);
    font-size: 0.88em;
  }
  figure {
    display: grid;
    flex: 1 1 16rem;
    gap: 0.35rem;
    margin: 0;
    padding: 0.7rem 0.5rem;
    border-radius: 0.5rem;
    background: var(--paper-deep);
  }
  figure div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em 0.45em;
    font-size: 1.05rem;
    font-weight: 750;
    --size: 1.75rem;
  }
  figure span {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.08em;
  }
  figcaption {
    font-size: 0.85em;
    line-height: 1.4;
    text-align: center;
  }
</style>
