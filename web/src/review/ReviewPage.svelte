<!-- A game's review. The chart is there at once, and the rest fills in as turns are judged. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import Icon from "../art/Icon.svelte";
  import NotFound from "../ui/NotFound.svelte";
  import { command } from "../ui/presses.svelte";
  import Page from "../ui/Page.svelte";
  import { titleOf } from "../play/titles";
  import { adjustmentText } from "../table/log/adjustments";
  import { say, t, useNames } from "../text/text.svelte";
  import { GameReview } from "./review.svelte";
  import ChanceChart from "./ChanceChart.svelte";
  import Decisive from "./Decisive.svelte";
  import EveryTurn from "./EveryTurn.svelte";
  import Loading from "../ui/Loading.svelte";
  import { addressOf } from "./replay.svelte";
  import Scorecards from "./Scorecards.svelte";
  import Sources from "./Sources.svelte";

  let { id }: { id: string } = $props();
  const analysis = untrack(() => new GameReview(id, true));
  onDestroy(analysis.close);
  useNames(() => analysis.set);
  const { game, course, verdicts, total, complete } = $derived(analysis);
  /** The seat that the page is about, or 0 for all. */
  let focus = $derived(game?.you.seats.length === 1 ? game.you.seats[0] : 0);
  const again = command(analysis.judgeAgain);
  const firstMistake = $derived(
    analysis.decisive
      .map((number) => verdicts[number - 1])
      .find(
        ({ seat, grade }) =>
          grade !== "inaccuracy" && game!.you.seats.includes(seat) && [0, seat].includes(focus),
      ),
  );
</script>

{#if analysis.refused}
  <NotFound reason={say(analysis.refused.said)} />
{:else if game && course}
  <Page title="{t('review')} · {titleOf(game)}">
    <section class="board" data-review={complete ? "complete" : "running"}>
      <header>
        <div>
          <h2>{t("review")}</h2>
          <p>{titleOf(game)}</p>
        </div>
        {#if game.status === "playing"}<a class="button" href="/games/{id}">{t("replay-to-game")}</a>{/if}
        <a class="button" data-do="replay" href={addressOf(id, 0)}><Icon name="replay" />{t("replay")}</a>
        {#if complete && firstMistake}
          <a class="button primary" data-do="retry-mistakes" href="/drills/{id}-{firstMistake.number}">
            {t("review-retry-mistakes")}
          </a>
        {/if}
      </header>
      {#if course.rough}<p class="caution" data-rough>{t("review-rough")}</p>{/if}
      {#if analysis.outdated}
        <p class="caution" data-outdated>
          {t("review-outdated")}
          <button class="button" data-do="judge-again" onclick={again}>{t("review-again")}</button>
        </p>
      {/if}
      {#each game.adjustments as each (each)}
        <p class="caution" data-adjusted>
          <a href={addressOf(id, each.turns)}>{t("replay-place", { turn: each.turns, total })}</a>
          {adjustmentText(each, game.seats[each.seat - 1].name)}
        </p>
      {/each}
      {#if !complete}
        <label>
          <span role="status">
            {analysis.stalled ? say(analysis.stalled.said) : t("review-running")}
          </span>
          <span>{verdicts.length} / {total}</span>
          <progress value={verdicts.length} max={total}></progress>
        </label>
      {/if}
      <h3>{t("review-chances")}</h3>
      <ChanceChart {analysis} {focus} />
      <Scorecards {analysis} bind:focus />
      <p data-network>{t("review-by", { network: course.network })}</p>
    </section>
    <section class="board"><Decisive {analysis} {focus} /></section>
    <section class="board"><Sources {analysis} /></section>
    <section class="board"><EveryTurn {analysis} {focus} /></section>
  </Page>
{:else}
  <Loading />
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding: 1rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  header div {
    flex: 1 1 16rem;
    min-width: 0;
  }
  header p {
    color: var(--soft);
    overflow-wrap: anywhere;
  }
  .caution {
    padding: 0.5rem 0.7rem;
    border-radius: 0.4rem;
    background: var(--caution);
    font-size: 0.9rem;
  }
  label {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.1rem 0.6rem;
    font-size: 0.88rem;
  }
  progress {
    grid-column: 1 / -1;
    width: 100%;
    accent-color: var(--vermilion);
  }
  h3 {
    font-size: 1.05rem;
  }
  @media (max-width: 899px) {
    section {
      padding: 0.7rem;
    }
    header .button {
      flex: 1;
    }
  }
</style>
