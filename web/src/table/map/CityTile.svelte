<script lang="ts">
  import type { CityMarket, Space } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import InfluenceTile from "../../art/InfluenceTile.svelte";
  import { label, list, t } from "../../text/text.svelte";
  import Piece from "../Piece.svelte";
  import PrintedName from "../PrintedName.svelte";
  import { getTable } from "../state.svelte";
  import { levelOf } from "../supply/factories";

  let { city }: { city: CityMarket } = $props();
  const table = getTable();
  const count = $derived(city.spaces.filter((space) => space.tile).length);
  const full = $derived(count >= city.most_tiles);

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
    full && !space.tile && t("board-city-full-about"),
  ];
</script>

<div
  class="city"
  data-city={city.city}
  data-full={full || undefined}
  role="group"
  aria-label={label("city", city.city)}
  style:background="var(--{city.region})"
>
  <h3><PrintedName room={9} name={label("city", city.city)} /> <small>{count}/{city.most_tiles}</small></h3>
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
        {#if full}<span class="full">{t("board-city-full")}</span>{/if}
        <span class="corner">{space.foreign}</span>
      {/if}
    </Piece>
  {/each}
</div>

<style>
  .city {
    display: grid;
    grid-template: minmax(1.15em, auto) 1fr 1fr / repeat(2, minmax(0, 1fr));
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
    display: flex;
    grid-column: span 2;
    align-items: center;
    justify-content: space-between;
    font-size: 0.92em;
    letter-spacing: -0.02em;
    white-space: nowrap;
  }
  small {
    padding: 0 0.15em;
    border-radius: 0.3em;
    font:
      650 max(0.85em, 8px) / 1.25 "Pretendard Variable",
      sans-serif;
  }
  [data-full] small,
  .full {
    background: var(--vermilion);
    color: #fff;
  }
  .full {
    position: absolute;
    z-index: 1;
    top: 0.1em;
    left: 0.1em;
    padding: 0.1em 0.25em;
    border-radius: 0.35em;
    font-size: max(0.85em, 8px);
    font-weight: 750;
  }
  .city :global(.space) {
    min-height: 0;
    border-radius: 0.55em;
    background: #fffaeb;
  }
  :global([data-theme="dark"]) .city :global(.space) {
    background: #e4dcc6;
  }
  /* A veil, which costs less to draw than a filter. A tile keeps its colour: who holds what matters most. */
  .city :global(.space[data-refused]::before) {
    content: "";
    position: absolute;
    z-index: 1;
    inset: 0;
    border-radius: inherit;
    background: #57524a73;
  }
  .city :global(.space.taken[data-refused]::before) {
    background: #0003;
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
    z-index: 1;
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
