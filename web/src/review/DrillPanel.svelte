<!-- A drill's task, the answer to each try, and the solution. -->
<script lang="ts">
  import Crest from "../art/Crest.svelte";
  import { getTable } from "../table/state.svelte";
  import { t } from "../text/text.svelte";
  import TurnSummary from "./TurnSummary.svelte";
  import type { Drill } from "./drill.svelte";
  import { amount } from "./figures";
  import Lines from "./Lines.svelte";
  import Reasons from "./Reasons.svelte";
  import "./study.css";

  let { drill }: { drill: Drill } = $props();
  const table = getTable();
  const { answer, solution, showingSolution, judging, over } = $derived(drill);
  const { then, rough } = $derived(drill.given!);
  const seat = $derived(table.mine[0]);
  const state = $derived(showingSolution ? "shown" : !answer ? "open" : answer.right ? "right" : "wrong");
</script>

{#snippet second()}
  {#if solution?.second.length}
    <p class="aside">{t(then ? "drill-against-played" : "drill-against-second")}</p>
    <TurnSummary clauses={solution.second} set={table.set} />
    <Reasons of={solution.against_second} against />
  {/if}
{/snippet}

<section data-study="card" data-drill={state}>
  <div aria-live="polite">
    {#if judging}
      <h2>{t("drill-judging")}</h2>
    {:else if showingSolution && solution}
      <h2 class="right">{t("drill-best")}</h2>
      <TurnSummary clauses={solution.clauses} set={table.set} />
      <Reasons of={solution.reasons} />
      {@render second()}
    {:else if answer?.right}
      <h2 class="right">{t(answer.loss ? "drill-nearly" : "drill-right")}</h2>
      <TurnSummary clauses={drill.tried} set={table.set} />
      <Reasons of={answer.reasons} />
      {@render second()}
      {#if answer.loss}<p class="aside">{t("drill-within", { loss: amount(answer.loss) })}</p>{/if}
    {:else if answer}
      <h2 class="wrong">{t(answer.same_idea ? "drill-right-idea" : "drill-wrong")}</h2>
      <p>{t("drill-loses", { loss: amount(answer.loss) })}</p>
      <Reasons of={answer.reasons} against />
    {:else}
      <h2>
        <Crest colour={table.colour(seat)} size="1.2em" />
        {t("drill-task", { name: table.name(seat) })}
      </h2>
      {#if then}
        <p class="aside">{t(then.loss ? "drill-then-lost" : "drill-then", { loss: amount(then.loss) })}</p>
        <TurnSummary clauses={then.clauses} set={table.set} />
      {/if}
    {/if}
  </div>
  {#if answer}<Lines
      walk={drill.walk}
      of={over ? answer.explanation : { ...answer.explanation, line: answer.explanation.played_line }}
    />{/if}
  {#if rough}<p class="aside" data-rough>{t("review-rough")}</p>{/if}
  {#if !over}
    <div class="actions">
      <button class="button" data-do="nudge" onclick={drill.nudge}>{t("drill-nudge")}</button>
      <button class="button" data-do="solution" onclick={drill.showSolution}>{t("drill-solution")}</button>
    </div>
  {:else if !showingSolution && answer?.loss}
    <div class="actions">
      <button class="button" data-do="solution" onclick={drill.showSolution}>{t("drill-show-best")}</button>
    </div>
  {/if}
</section>

<style>
  [aria-live] {
    display: grid;
    gap: 0.25rem;
  }
  h2 {
    font: inherit;
    font-size: 0.92rem;
    font-weight: 750;
    overflow-wrap: anywhere;
  }
  .right {
    color: var(--gain);
  }
  .wrong {
    color: var(--loss);
  }
  @media (max-width: 1099px), (max-height: 499px) {
    section:not([data-drill="right"], [data-drill="shown"]) {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
    }
    [data-rough] {
      grid-area: 2 / 1 / 3 / -1;
    }
  }
</style>
