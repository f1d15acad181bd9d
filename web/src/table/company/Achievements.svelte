<script lang="ts">
  import type { Achievement, Company, Progress } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import RewardTile from "../../art/RewardTile.svelte";
  import { label, list, t } from "../../text/text.svelte";
  import Caption from "../Caption.svelte";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";

  let { company, inert }: { company: Company; inert: boolean } = $props();
  const table = getTable();
  const all = $derived(Object.entries(company.achievements) as [Achievement, Progress][]);
  // While a reward tile is in hand, each free achievement shows what it would be worth.
  const inHand = $derived(
    inert ? undefined : table.made.findLast((step) => step.kind === "reward")?.multiplier,
  );

  const about = (name: Achievement, { units, points, tile, worth }: Progress) => [
    t(`about-achievement-${name}`, { per: table.set.achievements[name].per }),
    t("table-achievement-now", { units, points }),
    !tile &&
      !table.over &&
      t("table-achievement-worth", {
        values: list(
          Object.entries(worth).map(([times, count]) => `×${times} ${t("amount-points", { count })}`),
        ),
      }),
  ];
</script>

<Caption
  text={t("table-achievements")}
  note={t("board-achievements-note")}
  origin={table.set.achievements.source}
/>
<div>
  {#each all as [name, progress] (name)}
    {const offered = $derived(inHand && table.light(`achievement:${name}`) ? inHand : null)}
    <Piece
      id="achievement:{name}"
      class="achievement"
      {inert}
      label={t("table-achievement", { achievement: label("achievement", name) })}
      about={() => about(name, progress)}
      origin={table.set.achievements.source}
    >
      <span class="name">{label("achievement", name)}</span>
      <span class="sum">
        <Icon {name} colour={table.colour(company.seat)} size="1.6em" />
        <b>{progress.units}</b>
        {#if offered}
          <span class="worth">→{progress.worth[offered]}</span>
        {:else if progress.tile}
          <RewardTile multiplier={progress.tile} />
        {:else}
          <small>×{progress.multiplier}</small>
        {/if}
      </span>
    </Piece>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template: repeat(3, 1fr) / repeat(3, minmax(0, 1fr));
    gap: 0.22rem;
    font-size: 0.7rem;
  }
  div :global(.achievement) {
    flex-direction: column;
    gap: 0.15em;
    background: var(--paper-deep);
  }
  .name {
    font-size: 0.96em;
    font-weight: 650;
    white-space: nowrap;
  }
  .sum {
    display: flex;
    align-items: center;
    gap: 0.2em;
  }
  b {
    font-size: 1.1em;
  }
  small {
    color: var(--soft);
    font-size: 1em;
  }
  .worth {
    color: var(--gain);
    font-weight: 800;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    div {
      grid-template-rows: repeat(3, minmax(2.75rem, 1fr));
      gap: 0.35rem;
      font-size: 0.82rem;
    }
  }
</style>
