<!-- The city tiles and the removed reward tiles of a real table. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { REGIONS, type ComponentSet, type Good, type Schemas } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import { recall, remember } from "../../ui/stored";
  import { label, list, t } from "../../text/text.svelte";
  import { foreignOf } from "../../table/foreign";
  import CityFace from "../CityFace.svelte";
  import type { City } from "../types";
  import CityDialog from "./CityDialog.svelte";
  import Removed from "./Removed.svelte";

  interface Props {
    set: ComponentSet;
    multipliers: number[];
    /** How many tiles each multiplier loses. */
    removals: number;
    /** The set-up that is being corrected. */
    laid?: { cities: Record<string, Good[]>; removed: Schemas["RemovedReward"][] };
    onback: () => void;
    /** True once the game is there. */
    onstart: (setup: Schemas["RealSetup"]) => Promise<boolean | void>;
  }
  let { set, multipliers, removals, laid, onback, onstart }: Props = $props();

  const kept = Object(untrack(() => laid) ?? recall("real-setup"));
  let cities = $state<Partial<Record<City, Good[]>>>({ ...kept.cities });
  let removed = $state<Schemas["RemovedReward"][]>(Array.isArray(kept.removed) ? kept.removed : []);
  let open = $state<City | null>(null);
  let starting = $state(false);

  const places = $derived(
    REGIONS.flatMap((region) => set.regions[region].cities.map((city) => ({ region, city }))),
  );
  const empty = $derived(places.filter(({ city }) => !cities[city]));
  const uneven = $derived(
    multipliers.filter(
      (times) => removals && removed.filter((tile) => tile.multiplier === times).length !== removals,
    ),
  );

  $effect(() => void (laid || remember("real-setup", { cities, removed })));

  function lay(city: City, goods: Good[]) {
    cities[city] = goods;
    open = empty[0]?.city ?? null;
  }

  async function start() {
    starting = true;
    const setup = { cities: cities as Record<City, Good[]>, rewards_removed: removals ? removed : [] };
    if ((await onstart(setup)) && !laid) remember("real-setup", null);
    starting = false;
  }
</script>

<section class="board">
  <h2>{t("real-cities")}</h2>
  <p>{t("real-cities-about")}</p>
  <div class="cities">
    {#each places as { region, city } (city)}
      {const goods = $derived(cities[city] ?? [])}
      <button data-city={city} onclick={() => (open = city)}>
        <CityFace title={label("city", city)} colour={region} foreign={foreignOf(set, city)} --space="2.7rem">
          {#snippet space(index)}
            {#if goods[index]}<Icon name={goods[index]} size="2.2rem" />{/if}
          {/snippet}
        </CityFace>
        <span class="unseen">{list(goods.map((good) => t(`good-${good}`))) || t("list-none")}</span>
      </button>
    {/each}
  </div>
</section>
{#if removals}<Removed bind:removed {set} {multipliers} {removals} />{/if}
<div class="board buttons">
  <button class="button" data-do="back" onclick={onback}><Icon name="back" />{t("real-back")}</button>
  <p role="status">
    {#if empty.length}{t("real-cities-left", { count: empty.length })}
    {:else if uneven.length}{t("real-removals-left", {
        tiles: list(uneven.map((times) => `×${times}`)),
      })}{/if}
  </p>
  <button
    class="button primary"
    data-do="start"
    disabled={empty.length + uneven.length > 0 || starting}
    onclick={start}
  >
    {t(laid ? "home-save" : "new-start")}
  </button>
</div>

{#if open}
  {const { city, region } = $derived(places.find((place) => place.city === open) ?? places[0])}
  <CityDialog
    {city}
    {region}
    {set}
    elsewhere={Object.entries(cities).flatMap(([other, goods]) => (other === city ? [] : [goods]))}
    onlay={(goods) => lay(city, goods)}
    onclose={() => (open = null)}
  />
{/if}

<style>
  section {
    display: grid;
    gap: 0.6rem;
    padding: 0.9rem;
  }
  h2 {
    font-size: 1.25rem;
  }
  p {
    color: var(--soft);
    font-size: 0.88rem;
  }
  .cities {
    display: grid;
    grid-template-columns: repeat(8, auto);
    justify-content: space-between;
    gap: 0.7rem 0.3rem;
  }
  .cities button {
    border-radius: 0.6rem;
  }
  .buttons {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.6rem;
  }
  .buttons p {
    flex: 1;
    text-align: end;
  }
  @media (max-width: 930px) {
    .cities {
      grid-template-columns: repeat(2, auto);
      justify-content: space-evenly;
    }
  }
</style>
