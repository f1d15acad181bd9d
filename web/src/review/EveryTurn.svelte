<!-- Each turn's loss, round by round. -->
<script lang="ts">
  import Crest from "../art/Crest.svelte";
  import { t } from "../text/text.svelte";
  import type { GameReview } from "./review.svelte";
  import TurnSummary from "./TurnSummary.svelte";
  import { lost } from "./figures";
  import GradeMark from "./GradeMark.svelte";
  import { addressOf } from "./replay.svelte";

  let { analysis, focus }: { analysis: GameReview; focus: number } = $props();
  const { seats, log } = $derived(analysis.game!);
  const entries = $derived(log.filter(({ seat }) => !focus || seat === focus));
  let open = $state(false);
</script>

<details bind:open>
  <summary class="thumb-sized" data-do="every-turn"><h2>{t("review-every-turn")}</h2></summary>
  <ol>
    {#each open ? entries : [] as { number, round, seat, clauses }, index (number)}
      {const verdict = $derived(analysis.verdicts[number - 1])}
      <li>
        {#if round !== entries[index - 1]?.round}<h3 class="caption">
            {t("table-round-name", { round })}
          </h3>{/if}
        <a href={addressOf(analysis.id, number)} data-turn={number}>
          <span class="quiet">{number}</span>
          <Crest colour={seats[seat - 1].colour} size="1.3em" /><span class="unseen">
            {seats[seat - 1].name}
          </span>
          <TurnSummary {clauses} set={analysis.set!} />
          {#if verdict && verdict.grade !== "good"}<GradeMark grade={verdict.grade} loss={verdict.loss} />
          {:else}<span class="quiet">{verdict ? lost(verdict.loss) : "…"}</span>{/if}
        </a>
      </li>
    {/each}
  </ol>
</details>

<style>
  summary {
    cursor: pointer;
  }
  h2 {
    display: inline;
    font-size: 1.25rem;
  }
  h3 {
    padding: 0.8rem 0 0.2rem;
    font-size: 0.8rem;
  }
  a {
    position: relative;
    display: grid;
    grid-template-columns: 1.8em auto minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.4rem;
    padding: 0.4rem 0.2rem;
    border-top: 1px solid var(--line);
    color: inherit;
    font-size: 0.88rem;
    font-variant-numeric: tabular-nums;
    text-decoration: none;
  }
  a:hover {
    background: var(--card);
  }
  .quiet {
    color: var(--soft);
    text-align: end;
  }
</style>
