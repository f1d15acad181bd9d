<!-- Whose tile lies on a space, and its value: one touch. -->
<script lang="ts">
  import InfluenceTile from "../../art/InfluenceTile.svelte";
  import { t } from "../../text/text.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import type { City } from "../types";
  import { getSheet } from "./sheet.svelte";

  interface Props {
    city: City;
    space: number;
    title: string;
    tiles: number[];
    onclose: () => void;
  }
  let { city, space, title, tiles, onclose }: Props = $props();
  const sheet = getSheet();
  const values = $derived([...new Set(tiles)].toSorted((a, b) => a - b));
  const now = $derived(sheet.tileOn(city, space));

  function place(placed?: { seat: number; tile: number }) {
    sheet.place(city, space, placed);
    onclose();
  }
</script>

<Dialog name="tile" {title} {onclose}>
  {#each sheet.players.keys() as index (index)}
    {const seat = $derived(index + 1)}
    <div>
      <b>{sheet.name(seat)}</b>
      {#each values as tile (tile)}
        <button
          data-tile="{seat}:{tile}"
          aria-label="{sheet.name(seat)} {tile}"
          aria-pressed={now?.seat === seat && now.tile === tile}
          onclick={() => place({ seat, tile })}
        >
          <InfluenceTile colour={sheet.colour(seat)} value={tile} />
        </button>
      {/each}
    </div>
  {/each}
  {#snippet actions()}
    <button class="button" data-do="no-tile" onclick={() => place()}>{t("calc-no-tile")}</button>
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.25rem;
  }
  b {
    grid-column: 1 / -1;
  }
  div button {
    height: 2.8rem;
    border-radius: 0.4rem;
    font-size: 1.45rem;
  }
  [aria-pressed="true"] {
    box-shadow: 0 0 0 0.22rem var(--lit);
  }
</style>
