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
      t("table-achievement-worth", {
        values: list(
          Object.entries(worth).map(([times, count]) => `×${times} ${t("amount-points", { count })}`),
        ),
      }),
  ];
</script>

<Caption text={t("table-achievements")} origin={table.set.achievements.source} />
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
      <Icon {name} colour={table.colour(company.seat)} size="1.9em" />
      <span class="name">{label("achievement", name)}</span>
      <span class="sum">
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
    gap: 0.3rem;
    margin-top: -0.1rem;
    font-size: 0.74rem;
  }
  div :global(.achievement) {
    justify-content: space-evenly;
    background: var(--paper-deep);
  }
  .name {
    display: none;
  }
  .sum {
    display: grid;
    justify-items: center;
    min-width: 1.9em;
  }
  b {
    font-size: 1.1em;
  }
  small {
    color: var(--soft);
    font-size: 0.92em;
  }
  .worth {
    color: var(--gain);
    font-weight: 800;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    div {
      grid-template-rows: repeat(3, 2.75rem);
      gap: 0.45rem;
      font-size: 0.95rem;
    }
    div :global(.achievement) {
      display: grid;
      grid-template-columns: auto 3.9rem;
      align-content: center;
      justify-items: center;
    }
    div :global(.achievement > .face > .icon) {
      grid-row: span 2;
    }
    .name {
      display: block;
      color: var(--soft);
      font-size: 0.7rem;
      font-weight: 650;
      white-space: nowrap;
    }
    .sum {
      grid-auto-flow: column;
      align-items: center;
      gap: 0.3em;
    }
  }
</style>
