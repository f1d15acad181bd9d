<!-- The few turns that cost the most chance of winning, each beside the better turn. -->
<script lang="ts">
  import Crest from "../art/Crest.svelte";
  import { recall, remember } from "../ui/stored";
  import { t } from "../text/text.svelte";
  import type { GameReview } from "./review.svelte";
  import TurnSummary from "./TurnSummary.svelte";
  import { chanceChange } from "./figures";
  import GradeMark from "./GradeMark.svelte";
  import Reasons from "./Reasons.svelte";
  import { addressOf } from "./replay.svelte";

  let { analysis, focus }: { analysis: GameReview; focus: number } = $props();
  const { seats, log } = $derived(analysis.game!);
  const FEW = 4;
  const few = $derived(
    analysis.decisive
      .map((number) => analysis.verdicts[number - 1])
      .filter(({ seat }) => !focus || seat === focus)
      .slice(0, FEW)
      .sort((a, b) => a.number - b.number),
  );
  let hidden = $state(recall("hide-better") === true);
</script>

<header>
  <h2>{focus ? t("review-decisive-of", { name: seats[focus - 1].name }) : t("review-decisive")}</h2>
  {#if few.length}
    <label>
      <input type="checkbox" bind:checked={hidden} onchange={() => remember("hide-better", hidden)} />
      {t("review-hide-better")}
    </label>
  {/if}
</header>
{#if !few.length}<p class="none">{t(analysis.complete ? "review-no-faults" : "review-none-yet")}</p>{/if}
<ol>
  {#each few as { number, seat, grade, loss, best, reasons } (number)}
    <li data-decisive={number} style:--company="var(--{seats[seat - 1].colour})">
      <div class="head">
        <Crest colour={seats[seat - 1].colour} />
        <b>{seats[seat - 1].name}</b>
        <span>{t("review-when", { turn: number, round: log[number - 1].round })}</span>
        <GradeMark {grade} {loss} />
        {#if analysis.course}<span>{chanceChange(analysis.course.chances, number, seat)}</span>{/if}
      </div>
      <div class="turn">
        <h3 class="caption">{t("review-played")}</h3>
        <TurnSummary clauses={log[number - 1].clauses} set={analysis.set!} />
        <Reasons of={reasons} against />
      </div>
      {#if !hidden}
        <div class="turn better" data-better>
          <h3 class="caption">{t("review-better-turn")}</h3>
          <TurnSummary clauses={best.clauses} set={analysis.set!} />
          <Reasons of={best.reasons} />
        </div>
      {/if}
      <div class="ways">
        <a class="button" data-do="see" href={addressOf(analysis.id, number)}>{t("review-see")}</a>
        <a class="button primary" data-do="retry" href="/drills/{analysis.id}-{number}">
          {t("review-retry")}
        </a>
      </div>
    </li>
  {/each}
</ol>

<style>
  header,
  label,
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.5rem;
  }
  header {
    justify-content: space-between;
  }
  h2 {
    font-size: 1.25rem;
    overflow-wrap: anywhere;
  }
  label {
    min-height: 2rem;
    font-size: 0.88rem;
  }
  .none,
  .head > span {
    color: var(--soft);
  }
  ol {
    display: grid;
    gap: 0.6rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.3fr) auto;
    gap: 0.5rem;
    padding: 0.6rem 0.7rem;
    border: 1px solid var(--line);
    border-left: 0.3rem solid var(--company);
    border-radius: 0.5rem;
    background: var(--card);
    font-size: 0.9rem;
  }
  .head {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }
  .turn {
    display: grid;
    align-content: start;
    gap: 0.2rem;
  }
  .better {
    padding-left: 0.6rem;
    border-left: 0.14rem solid var(--good);
  }
  .better h3 {
    color: var(--good);
  }
  .ways {
    display: grid;
    grid-column: -2;
    align-content: start;
    gap: 0.3rem;
  }
  @media (max-width: 699px) {
    li {
      grid-template-columns: minmax(0, 1fr);
    }
    .ways {
      grid-template-columns: 1fr 1fr;
    }
    .button {
      min-height: 2.75rem;
    }
  }
</style>
