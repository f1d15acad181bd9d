<script lang="ts">
  import type { Scoring } from "../../api/types";
  import Crest from "../../art/Crest.svelte";
  import { PACES, prefersStill, settings } from "../../ui/settings.svelte";
  import { cue } from "../../ui/sound.svelte";
  import { signed, t } from "../../text/text.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { getTable } from "../state.svelte";
  import Standings from "./Standings.svelte";

  let { scoring, onclose }: { scoring: Scoring; onclose: () => void } = $props();
  const table = getTable();
  let skipped = $state(false);
  const pace = $derived(prefersStill.current || skipped ? 0 : PACES[settings.speed] / 2);
  $effect(() => {
    const timers = pace
      ? scoring.standings.map((_, index) => setTimeout(() => cue("count"), index * pace))
      : [];
    return () => timers.forEach(clearTimeout);
  });
  const gained = (seat: number) =>
    scoring.standings
      .flatMap(({ ranks }) => ranks)
      .reduce((sum, rank) => sum + (rank.seat === seat ? rank.points + rank.ship_points : 0), 0);
</script>

<svelte:window onpointerdown={() => (skipped = true)} />

<Dialog
  name="scoring"
  title={t("scores-scoring", { number: scoring.scoring, count: table.set.scoring.points.length })}
  width="50rem"
  {onclose}
>
  <Standings standings={scoring.standings} {pace} />
  <ul aria-label={t("scores-gained")} style:animation-delay="{4 * pace}ms" class={{ paced: pace }}>
    {#each table.seats as { seat, name, colour } (seat)}
      <li><Crest {colour} size="1.6rem" /><span>{name}</span><b>{signed(gained(seat))}</b></li>
    {/each}
  </ul>
  {#snippet actions()}
    <button class="button primary" data-do="continue" data-first onclick={onclose}>
      {t("scores-continue")}
    </button>
  {/snippet}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
    gap: 0.5rem;
  }
  .paced {
    animation: appear 0.4s backwards;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.45rem;
    border-radius: 0.5rem;
    background: var(--indigo);
    color: var(--on-indigo);
  }
  span {
    flex: 1;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  b {
    color: #f3d27e;
    font-size: 1.15rem;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
