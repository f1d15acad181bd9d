<script lang="ts">
  import { REGIONS } from "../../../api/types";
  import Icon from "../../../art/Icon.svelte";
  import { label, t } from "../../../text/text.svelte";
  import CityFace from "../../CityFace.svelte";
  import AddButton from "../AddButton.svelte";
  import Card from "../Card.svelte";
  import type { Path } from "../drafts";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";

  const editing = getEditing();
  const { values, cities } = $derived(editing.draft.foreign);
  const places = REGIONS.flatMap((region) =>
    editing.draft.regions[region].cities.map((city) => ({ region, city })),
  );
  const usual = $derived(places.filter(({ city }) => !cities![city]));
</script>

{#snippet card(title: string, path: Path, colour?: string, onremove?: () => void)}
  {const printed = $derived(editing.get(path) as number[])}
  <Card {title} paths={[path]} {onremove}>
    {#snippet picture()}
      <CityFace title="" {colour} foreign={printed}>
        {#snippet space()}<Icon name="foreign" size="2.2rem" />{/snippet}
      </CityFace>
    {/snippet}
    {#each printed.keys() as index (index)}
      <Field path={[...path, index]} label={t("box-space", { number: index + 1 })} />
    {/each}
  </Card>
{/snippet}

{@render card(t(usual.length < places.length ? "box-other-cities" : "box-every-city"), ["foreign", "values"])}
{#each places.filter(({ city }) => cities![city]) as { region, city } (city)}
  {const path = $derived(["foreign", "cities", city])}
  {@render card(label("city", city), path, region, () => editing.remove(path))}
{/each}
{#if usual.length}
  <AddButton
    what={t("box-each-city")}
    onclick={() => usual.forEach(({ city }) => editing.put(["foreign", "cities", city], [...values]))}
  />
{/if}
