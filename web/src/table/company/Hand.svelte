<!-- Influence tiles, with a gap for each that lies on the map. -->
<script lang="ts">
  import type { Company } from "../../api/types";
  import InfluenceTile from "../../art/InfluenceTile.svelte";
  import { t } from "../../text/text.svelte";
  import Caption from "../Caption.svelte";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";

  let { company, inert }: { company: Company; inert: boolean } = $props();
  const table = getTable();
  // A hand too large to spread is stacked by value.
  const stacked = $derived(table.set.influence.tiles.length > 12);
  const tiles = $derived(
    table.set.influence.tiles
      .toSorted((a, b) => a - b)
      .map((value, index, all) => {
        const [copy, count] = [
          index - all.indexOf(value),
          company.tiles.filter((tile) => tile === value).length,
        ];
        return { value, copy, count, held: copy < count };
      })
      .filter(({ copy }) => !stacked || !copy),
  );
</script>

<Caption text={t("table-tiles")} origin={table.set.influence.source} />
<div>
  {#each tiles as { value, held, count }, index (index)}
    <Piece
      id="{held ? 'tile' : 'tile-away'}:{value}"
      class={{ away: !held }}
      {inert}
      label={t("table-tile", { tile: value })}
      about={() => [t(held ? "table-tile-about" : "table-tile-away")]}
      origin={table.set.influence.source}
    >
      {#if held}<InfluenceTile colour={table.colour(company.seat)} {value} />{:else}<small>
          {value}
        </small>{/if}
      {#if stacked && count > 1}<b>×{count}</b>{/if}
    </Piece>
  {/each}
</div>

<style>
  b {
    position: absolute;
    right: -0.15rem;
    bottom: -0.1rem;
    border-radius: 0.2rem;
    background: var(--card);
    color: var(--ink);
    font-size: 0.58rem;
    line-height: 1;
  }
  div {
    display: grid;
    grid-auto-columns: minmax(0, 2.2rem);
    grid-auto-flow: column;
    gap: 0.18rem;
    flex: none;
    height: 1.5rem;
    margin-top: -0.1rem;
    font-size: 0.92rem;
  }
  div :global(.away) {
    border: 1px dashed var(--line);
    color: var(--soft);
  }
  div :global([data-refused] .tile) {
    background-color: #6d6a63 !important;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    div {
      height: 2rem;
    }
  }
</style>
