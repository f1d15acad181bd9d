<!-- The turn that led to the position on the table, and what the review makes of it. -->
<script lang="ts">
  import Amounts from "../art/Amounts.svelte";
  import Crest from "../art/Crest.svelte";
  import Icon from "../art/Icon.svelte";
  import { scoringOf } from "../table/log/events";
  import { getTable } from "../table/state.svelte";
  import { t } from "../text/text.svelte";
  import TurnSummary from "./TurnSummary.svelte";
  import { chanceChange, gained } from "./figures";
  import GradeMark from "./GradeMark.svelte";
  import Lines from "./Lines.svelte";
  import Reasons from "./Reasons.svelte";
  import type { Replay } from "./replay.svelte";
  import "./study.css";

  let { replay }: { replay: Replay } = $props();
  const table = getTable();
  const { id, game, verdicts, course } = $derived(replay.analysis);
  const number = $derived(replay.shown!.turns);
  const entry = $derived(game!.log[number - 1]);
  const verdict = $derived(verdicts[number - 1]);
  const luck = $derived(course?.luck.find((draw) => draw.number === number));
  const scoring = $derived(entry && scoringOf(entry));
</script>

<section data-study="card" data-turn-card aria-live="polite">
  {#if !entry}
    <h2>{t("replay-start")}</h2>
    <p class="aside">{t("replay-how")}</p>
  {:else}
    <header>
      <Crest colour={table.colour(entry.seat)} size="1.15rem" />
      <h2>{table.name(entry.seat)}</h2>
      {#if replay.better}<b class="better">{t("review-better-turn")}</b>
      {:else if verdict}<GradeMark grade={verdict.grade} loss={verdict.loss} />{/if}
    </header>
    <TurnSummary clauses={(replay.better ?? entry).clauses} set={table.set} />
    {#if replay.better}
      <Reasons of={verdict.best.reasons} />
    {:else}
      <Amounts of={entry.change} style="change" />
      {#if verdict}<Reasons of={verdict.reasons} against />{/if}
    {/if}
    {#if verdict && verdict.grade !== "good"}
      <div class="actions">
        <button class="button" data-do="better" onclick={replay.toggleBetter}>
          {t(replay.better ? "review-show-played" : "review-show-better")}
        </button>
        <a class="button primary" data-do="retry" href="/drills/{id}-{number}">{t("review-retry")}</a>
      </div>
    {/if}
    {#if verdict}<Lines walk={replay.walk} of={verdict} />{/if}
    {#if course && verdict?.swing}
      <p class="aside" data-swing>
        {chanceChange(course.chances, number, entry.seat)}
      </p>
    {/if}
    {#if scoring && !replay.better}
      <div class="actions">
        <button class="button" data-do="scoring" onclick={() => (table.recalled = scoring)}>
          {t("scores-scoring", { number: scoring.scoring, count: table.set.scoring.points.length })}
        </button>
      </div>
    {/if}
    {#if luck && !replay.better}
      <p class="aside luck">
        <Icon name="bag" />{t("review-luck-here")}
        {#each luck.points as points, index (index)}
          <span>
            <Crest colour={table.colour(index + 1)} size="1.1em" />
            <span class="unseen">{table.name(index + 1)}</span>{gained(points)}
          </span>
        {/each}
      </p>
    {/if}
  {/if}
  {#if game!.status === "playing" && number === game!.log.length}
    <div class="actions"><a class="button" href="/games/{id}">{t("replay-to-game")}</a></div>
  {/if}
  {#if course?.rough && (verdict || !entry)}<p class="aside" data-rough>{t("review-rough")}</p>{/if}
</section>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  h2 {
    flex: 1;
    overflow: hidden;
    font: inherit;
    font-weight: 750;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .better {
    color: var(--good);
  }
  .luck {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem 0.4rem;
  }
  .luck > span {
    position: relative;
  }
  /* The table above keeps its size from turn to turn. */
  @media (max-width: 1099px), (max-height: 499px) {
    section {
      align-content: start;
      min-height: 7.6rem;
    }
  }
</style>
