<script lang="ts">
  import { untrack } from "svelte";
  import { narrow } from "../../ui/settings.svelte";
  import { t } from "../../text/text.svelte";
  import { getTable } from "../state.svelte";
  import CityTile from "./CityTile.svelte";
  import japan from "./japan.json";
  import { arrange, layoutFor, place } from "./layouts";
  import Print from "./Print.svelte";
  import RegionPlaque from "./RegionPlaque.svelte";
  import { REGIONS } from "../../api/types";

  const table = getTable();
  let width = $state(0);
  let height = $state(0);
  // Among tabs the height changes with the turn bar, and the cities must not move in the middle of a turn.
  let last = layoutFor(1, 1);
  const layout = $derived(
    (last = width ? layoutFor(width, narrow.current ? untrack(() => height) : height) : last),
  );
  const groups = $derived(REGIONS.map((region) => ({ region, ...arrange(layout, region) })));
  const box = ({ x, y, width, height }: (typeof groups)[0]["plaque"]) =>
    Object.entries({ left: x, top: y, width, height })
      .map(([side, units]) => `${side}: calc(${units} * var(--unit))`)
      .join(";");
</script>

<section
  bind:clientWidth={width}
  bind:clientHeight={height}
  class="map"
  aria-label={t("table-map")}
  style:--width={layout.width}
  style:--height={layout.height}
>
  <div class="stage">
    <Print {layout} />
    <svg viewBox="0 0 {layout.width} {layout.height}" aria-hidden="true">
      {#each groups as { region, cities } (region)}
        {#each table.set.regions[region].cities as city, index (city)}
          {const [x, y] = $derived(place(layout, japan.cities[city]))}
          {const tile = $derived(cities[index])}
          {const d = $derived(`M${x} ${y}L${tile.x + tile.width / 2} ${tile.y + tile.height / 2}`)}
          <path {d} stroke="#12284a" stroke-opacity=".5" stroke-width="3" />
          <path {d} stroke="#fdf6e3" stroke-width="1.3" />
          <circle cx={x} cy={y} r="3.8" fill="#c8402a" stroke="#fdf6e3" stroke-width="1.5" />
        {/each}
      {/each}
    </svg>
    {#each groups as { region, plaque, cities } (region)}
      <div class="at" style={box(plaque)}><RegionPlaque {region} /></div>
      {#each table.position.cities.filter((city) => city.region === region) as city, index (city.city)}
        <div class="at" style={box(cities[index])}><CityTile {city} /></div>
      {/each}
    {/each}
  </div>
</section>

<style>
  .map {
    display: grid;
    place-items: center;
    height: 100%;
    overflow: clip;
    border: 0.16rem solid var(--indigo);
    border-radius: 0.55rem;
    box-shadow: var(--raised);
    container-type: size;
  }
  /* Everything on the map is measured in the layout's units, however large it is drawn. */
  .stage {
    position: relative;
    width: calc(var(--width) * var(--unit));
    height: calc(var(--height) * var(--unit));
    font-size: calc(12 * var(--unit));
    --unit: min(100cqw / var(--width), 100cqh / var(--height));
  }
  svg,
  .at {
    position: absolute;
  }
  svg {
    width: 100%;
    height: 100%;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .map {
      /* Any less and its numbers could not be read, so the part scrolls instead. */
      min-height: 17rem;
    }
  }
</style>
