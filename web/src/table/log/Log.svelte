<!-- The game in sentences, newest first. Each points at its pieces. -->
<script lang="ts">
  import type { LogEntry, Scoring } from "../../api/types";
  import Amounts from "../../art/Amounts.svelte";
  import Crest from "../../art/Crest.svelte";
  import Icon from "../../art/Icon.svelte";
  import { narrow } from "../../ui/settings.svelte";
  import { t } from "../../text/text.svelte";
  import { piecesOfTurn } from "../pieces";
  import { getTable } from "../state.svelte";
  import { tabOf } from "../tabs";
  import { shownChange } from "../turn/effects";
  import { adjustmentText } from "./adjustments";
  import { firstNewTurn, workerOf } from "./events";
  import { abilitiesText, turnText } from "./sentences";

  let { onscoring }: { onscoring: (scoring: Scoring) => void } = $props();
  const table = getTable();
  const entries = $derived(table.log.toReversed());
  const seated = $derived(
    !table.over && table.view.watching === undefined && table.mine.includes(table.home),
  );
  const firstNew = $derived(seated ? firstNewTurn(table.log, table.home) : Infinity);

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

{#snippet adjusted(turns: number)}
  {#each table.view.adjustments?.filter((each) => each.turns === turns).toReversed() ?? [] as each (each)}
    <p class="adjusted" data-adjusted><Icon name="pencil" /> {adjustmentText(each, table.name(each.seat))}</p>
  {/each}
{/snippet}

<section class="board" aria-label={t("log-title")}>
  <h2 class="caption">
    {t("log-title")}{#if firstNew < Infinity}<span data-legend>{t("log-new")}</span>{/if}
  </h2>
  {#if !entries.length}<p>{t("log-empty")}</p>{/if}
  <ol>
    {#each entries as entry, index (entry.number)}
      {const worker = $derived(workerOf(entry))}
      <li data-log={entry.number} data-new={entry.number >= firstNew || undefined}>
        {@render adjusted(entry.number)}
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
          <span class="marks">
            <Crest colour={table.colour(entry.seat)} size="1.2em" />
            <Icon name={worker ? `worker-${worker}` : "consolidate"} size="1.35em" />
          </span>
          {turnText(entry, table)}
          {#if worker}<span class="unseen" data-worker={worker}>
              {t("table-worker", { colour: t(`colour-${worker}`) })}
            </span>{/if}
          <Amounts of={shownChange(entry)} style="change" />
          {#each abilitiesText(entry, table.set) as text, at (at)}<small data-ability>{text}</small>{/each}
        </button>
      </li>
    {/each}
    {#if table.view.adjustments?.[0]?.turns === 0}<li>{@render adjusted(0)}</li>{/if}
  </ol>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    font-size: 0.72rem;
  }
  h2 {
    display: flex;
    justify-content: space-between;
  }
  [data-legend] {
    padding-left: 0.4em;
    border-left: 0.2rem solid var(--lit);
    font-weight: 500;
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
    contain-intrinsic-size: auto 2.2rem;
  }
  li[data-new] {
    background: var(--card);
    box-shadow: inset 0.2rem 0 var(--lit);
  }
  .turn {
    position: relative;
    display: block;
    width: 100%;
    padding: 0.2em 0.3em 0.2em 0.5em;
    outline-offset: -0.2rem;
    line-height: 1.22;
    text-align: start;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 0.95em;
  }
  .adjusted {
    padding: 0.2em 0.5em;
    background: var(--caution);
    overflow-wrap: anywhere;
  }
  .marks {
    display: inline-flex;
    align-items: center;
    gap: 0.1em;
    margin-block: -0.15em;
    vertical-align: middle;
  }
  .turn :global(.amounts) {
    column-gap: 0.35em;
    margin-block: -0.1em;
    font-size: 0.92em;
  }
  .turn:hover {
    background: var(--paper-deep);
  }
  .event {
    width: 100%;
    padding: 0.05em;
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
      font-size: 0.88rem;
    }
    .turn {
      padding: 0.5em 0.6em;
    }
    .event {
      padding: 0.35em;
    }
  }
</style>
