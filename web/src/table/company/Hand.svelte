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
  const tiles = $derived(
    table.set.influence.tiles
      .toSorted((a, b) => a - b)
      .map((value, index, all) => ({
        value,
        held: index - all.indexOf(value) < company.tiles.filter((tile) => tile === value).length,
      })),
  );
</script>

<Caption text={t("table-tiles")} origin={table.set.influence.source} />
<div>
  {#each tiles as { value, held }, index (index)}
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
    </Piece>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 2.2rem);
    grid-auto-flow: column;
    gap: 0.24rem;
    flex: none;
    height: 1.75rem;
    margin-top: -0.1rem;
    font-size: 1rem;
  }
  div :global(.away) {
    border: 1px dashed var(--line);
    color: var(--soft);
  }
  div :global([data-refused]) {
    filter: grayscale(0.9);
  }
  @media (max-width: 899px) {
    div {
      height: 2rem;
    }
  }
</style>
