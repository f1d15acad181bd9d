<!-- Each seat's choices beside its luck. Pressing a card turns the page to that seat. -->
<script lang="ts">
  import Crest from "../art/Crest.svelte";
  import Icon from "../art/Icon.svelte";
  import { number, t } from "../text/text.svelte";
  import type { GameReview } from "./review.svelte";
  import { gained, lost } from "./figures";
  import GradeMark from "./GradeMark.svelte";

  let { analysis, focus = $bindable() }: { analysis: GameReview; focus: number } = $props();
  const { seats, scene, winners } = $derived(analysis.game!);
  const luck = (seat: number) => analysis.course!.luck.reduce((sum, draw) => sum + draw.points[seat - 1], 0);
  const COUNTS = { inaccuracy: "inaccuracies", mistake: "mistakes", blunder: "blunders" } as const;
</script>

<div class="cards">
  {#each seats as { seat, name, colour } (seat)}
    {const tally = $derived(analysis.tallies[seat - 1])}
    <button
      data-scorecard={seat}
      aria-pressed={focus === seat}
      style:--company="var(--{colour})"
      onclick={() => (focus = focus === seat ? 0 : seat)}
    >
      <span class="head">
        <Crest {colour} /><b>{name}</b>
        <span class={{ won: winners.includes(seat) }}>
          <Icon name="points" size="1em" />
          {number(scene.scores[seat - 1].total)}
        </span>
      </span>
      <span>{t("review-choices")}<b data-lost>{tally ? lost(tally.loss) : "…"}</b></span>
      <span>{t("review-bag")}<b data-luck>{gained(luck(seat))}</b></span>
      {#each ["inaccuracy", "mistake", "blunder"] as const as grade (grade)}
        <span class="count"><GradeMark {grade} /><b>{tally?.[COUNTS[grade]] ?? "…"}</b></span>
      {/each}
    </button>
  {/each}
</div>
<p>{t("review-units")} {t(focus ? "review-focus-off" : "review-focus-on")}</p>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
    gap: 0.5rem;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
    padding: 0.5rem 0.6rem;
    border: 1px solid var(--line);
    border-top: 0.25rem solid var(--company);
    border-radius: 0.5rem;
    background: var(--card);
    font-size: 0.88rem;
    font-variant-numeric: tabular-nums;
    text-align: start;
  }
  [aria-pressed="true"] {
    box-shadow: 0 0 0 0.16rem var(--company);
  }
  button > span {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem;
  }
  .head {
    margin-bottom: 0.15rem;
    font-size: 0.98rem;
    font-weight: 750;
    white-space: nowrap;
  }
  .head b {
    flex: 1;
    line-height: 1.1;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .won {
    padding: 0 0.35rem;
    border-radius: 1rem;
    background: var(--gold);
    color: #28211d;
  }
  .count {
    font-size: 0.82rem;
  }
  p {
    color: var(--soft);
    font-size: 0.82rem;
  }
</style>
