<script lang="ts">
  import { GOODS, type Good } from "../../../api/types";
  import Icon from "../../../art/Icon.svelte";
  import { label, t } from "../../../text/text.svelte";
  import CityFace from "../../CityFace.svelte";
  import AddButton from "../AddButton.svelte";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";

  const editing = getEditing();
  const tiles = $derived(editing.draft.city_tiles.goods);
  const foreign = [null, null, null, null];

  /** A good that is on the tile already changes places with the one that it replaces. */
  function choose(goods: Good[], space: number, good: Good) {
    const twin = goods.indexOf(good);
    if (twin >= 0) goods[twin] = goods[space];
    goods[space] = good;
  }
</script>

{#each tiles as goods, index (index)}
  {const path = $derived(["city_tiles", "goods", index])}
  <Card
    title={t("box-city-tile-number", { number: index + 1 })}
    paths={[path]}
    onremove={tiles.length > editing.capacities.fewest_city_tiles ? () => editing.remove(path) : undefined}
  >
    {#snippet picture()}
      <CityFace title="" {foreign} --space="2.3rem">
        {#snippet space(place)}<Icon name={goods[place]} size="2rem" />{/snippet}
      </CityFace>
    {/snippet}
    <div>
      {#each goods as good, place (place)}
        <select
          name={[...path, place].join(".")}
          aria-label={t("box-space", { number: place + 1 })}
          value={good}
          onchange={(event) => choose(goods, place, event.currentTarget.value as Good)}
        >
          {#each GOODS as each (each)}<option value={each}>{label("good", each)}</option>{/each}
        </select>
      {/each}
    </div>
  </Card>
{/each}
{#if tiles.length < editing.capacities.city_tiles}
  <AddButton what={t("box-city-tile")} onclick={() => tiles.push([...tiles.at(-1)!])} />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem 0.3rem;
  }
  select {
    min-height: 2.7rem;
    padding: 0 0.3em;
  }
  /* Clockwise, as in the picture. */
  select:nth-child(3) {
    grid-area: 2 / 2;
  }
</style>
