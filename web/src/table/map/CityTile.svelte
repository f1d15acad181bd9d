<script lang="ts">
  import type { CityMarket, Space } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import InfluenceTile from "../../art/InfluenceTile.svelte";
  import { label, list, t } from "../../text/text.svelte";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";
  import { levelOf } from "../supply/factories";

  let { city }: { city: CityMarket } = $props();
  const table = getTable();
  const count = $derived(city.spaces.filter((space) => space.tile).length);

  const holder = ({ seat, tile, foreign }: Space) =>
    seat && tile
      ? t("table-space-tile", { name: table.name(seat), tile, value: foreign })
      : t("table-space-empty", { value: foreign });
  const about = (space: Space) => [
    holder(space),
    t("table-space-about", {
      good: t(`good-${space.good}`),
      tiles: list(table.set.levels.influence[levelOf(space.good) - 1].map(String)),
    }),
    t("table-city-count", { count, limit: city.most_tiles }),
  ];
</script>

<div class="city" role="group" aria-label={label("city", city.city)} style:background="var(--{city.region})">
  <h3>{label("city", city.city)}</h3>
  {#each city.spaces as space (space.good)}
    <Piece
      id="space:{city.city}:{space.good}"
      class={["space", space.tile && "taken"]}
      label={t("table-space", { city: label("city", city.city), good: t(`good-${space.good}`) })}
      about={() => about(space)}
      origin={table.set.city_tiles.source}
    >
      {#if space.seat && space.tile}
        {#key `${space.seat} ${space.tile}`}
          <span class="placed"><InfluenceTile colour={table.colour(space.seat)} value={space.tile} /></span>
        {/key}
        <span class="corner good"><Icon name={space.good} size="1.15em" /></span>
      {:else}
        <Icon name={space.good} size="2.25em" />
        <span class="corner">{space.foreign}</span>
      {/if}
    </Piece>
  {/each}
</div>

<style>
  .city {
    display: grid;
    grid-template: 1.15em 1fr 1fr / 1fr 1fr;
    gap: 0.25em;
    height: 100%;
    padding: 0.12em 0.28em 0.28em;
    border-radius: 0.6em;
    box-shadow:
      0 0 0 1px var(--outline),
      0 0.2em 0.4em #0a1830aa;
    color: #1b1613;
  }
  h3 {
    grid-column: span 2;
    font-size: 1em;
    line-height: 1.3;
    text-align: center;
  }
  .city :global(.space) {
    min-height: 0;
    border-radius: 0.55em;
    background: #fffaeb;
  }
  :global([data-theme="dark"]) .city :global(.space) {
    background: #e4dcc6;
  }
  .city :global(.space[data-refused]) {
    filter: saturate(0.45) brightness(0.8);
  }
  /* A tile keeps its colour: who holds what matters most while choosing a space. */
  .city :global(.space.taken[data-refused]) {
    filter: brightness(0.85);
  }
  /* Clockwise, as on the tile. */
  .city :global(.space:nth-of-type(3)) {
    grid-area: 3 / 2;
  }
  .placed {
    position: absolute;
    inset: 0;
    font-size: 1.75em;
    animation: land 0.25s ease-out;
  }
  .corner {
    position: absolute;
    right: -0.12em;
    bottom: -0.12em;
    display: grid;
    place-content: center;
    width: 1.25em;
    height: 1.25em;
    border-radius: 50%;
    background: #465262;
    color: #fff;
    font-size: 0.92em;
    font-weight: 750;
  }
  .good {
    background: #fffaeb;
  }
  @keyframes land {
    from {
      scale: 1.5;
    }
  }
</style>
