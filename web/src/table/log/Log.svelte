<!-- The game in sentences, newest first. Each points at its pieces. -->
<script lang="ts">
  import type { LogEntry, Scoring } from "../../api/types";
  import Amounts from "../../art/Amounts.svelte";
  import Crest from "../../art/Crest.svelte";
  import { narrow } from "../../ui/settings.svelte";
  import { t } from "../../text/text.svelte";
  import { piecesOfTurn } from "../pieces";
  import { getTable } from "../state.svelte";
  import { tabOf } from "../tabs";
  import { turnText } from "./sentences";

  let { onscoring }: { onscoring: (scoring: Scoring) => void } = $props();
  const table = getTable();
  const entries = $derived(table.log.toReversed());
  const lastOwn = $derived(entries.find((entry) => entry.seat === table.home)?.number ?? 0);

  function point(entry: LogEntry | null) {
    table.pointed = entry ? piecesOfTurn(entry) : [];
  }

  function visit(entry: LogEntry) {
    point(entry);
    const piece = table.pointed.at(-1)!;
    if (tabOf(piece) === "company") table.visiting = entry.seat === table.home ? null : entry.seat;
    table.tab = tabOf(piece);
  }

  /** The log is one stop for Tab; the arrow keys move within it. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!move) return;
    event.preventDefault();
    const all = [...event.currentTarget.closest("ol")!.querySelectorAll<HTMLElement>("button")];
    all[all.indexOf(event.currentTarget) + move]?.focus();
  }
</script>

<section class="board" aria-label={t("log-title")}>
  <h2 class="caption">{entries.length && entries[0].number > lastOwn ? t("log-new") : t("log-title")}</h2>
  {#if !entries.length}<p>{t("log-empty")}</p>{/if}
  <ol>
    {#each entries as entry, index (entry.number)}
      <li data-log={entry.number} data-new={entry.number > lastOwn || undefined}>
        {#each entry.events.toReversed() as event (event)}
          {#if event.kind === "regions-scored"}
            <button class="event scoring" tabindex="-1" {onkeydown} onclick={() => onscoring(event)}>
              {t("scores-scoring", { number: event.scoring, count: table.set.scoring.points.length })}
            </button>
          {:else if event.kind === "round-ended"}
            <p class="event">{t("log-round-ended", { round: event.round })}</p>
          {/if}
        {/each}
        <button
          class="turn"
          tabindex={index ? -1 : 0}
          {onkeydown}
          onclick={() => visit(entry)}
          onfocus={() => point(entry)}
          onblur={() => narrow.current || point(null)}
          onpointerenter={(event) => event.pointerType === "mouse" && point(entry)}
          onpointerleave={(event) => event.pointerType === "mouse" && !narrow.current && point(null)}
        >
          <Crest colour={table.colour(entry.seat)} size="1.25em" />
          <span>{turnText(entry, table)} <Amounts of={entry.change} style="change" /></span>
        </button>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    font-size: 0.74rem;
  }
  h2,
  section > p {
    padding: 0.35rem 0.5rem 0.25rem;
  }
  section > p {
    color: var(--soft);
  }
  ol {
    flex: 1 1 0;
    overflow: auto;
    border-radius: 0 0 0.5rem 0.5rem;
    contain: strict;
    scrollbar-width: thin;
  }
  li {
    border-top: 1px solid var(--line);
    content-visibility: auto;
    contain-intrinsic-size: auto 3rem;
  }
  li[data-new] {
    background: var(--card);
    box-shadow: inset 0.2rem 0 var(--lit);
  }
  .turn {
    display: flex;
    gap: 0.4em;
    width: 100%;
    padding: 0.4em 0.6em;
    outline-offset: -0.2rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .turn :global(.amounts) {
    font-size: 0.9em;
  }
  .turn:hover {
    background: var(--paper-deep);
  }
  .event {
    width: 100%;
    padding: 0.25em;
    background: var(--indigo);
    color: var(--on-indigo);
    font-weight: 650;
    text-align: center;
  }
  .scoring {
    background: var(--gold);
    color: #28211d;
    text-decoration: underline;
    outline-offset: -0.2rem;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    section {
      font-size: 0.92rem;
    }
  }
</style>
