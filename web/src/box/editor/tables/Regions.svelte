<script lang="ts">
  import { REGIONS } from "../../../api/types";
  import Amounts from "../../../art/Amounts.svelte";
  import { label, t } from "../../../text/text.svelte";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";
  import Labels from "../Labels.svelte";
  import { gainParts } from "../parts";
  import Parts from "../Parts.svelte";

  const editing = getEditing();
</script>

{#each REGIONS as region (region)}
  {const { cities, bonus } = $derived(editing.draft.regions[region])}
  <Card title={label("region", region)} paths={[["regions", region]]}>
    {#snippet picture()}
      <div style:background="var(--{region})">
        {#each cities as city (city)}<b>{label("city", city)}</b>{/each}
        <span><Amounts of={bonus} /></span>
      </div>
    {/snippet}
    <Parts groups={[[t("box-gain"), gainParts(["regions", region, "bonus"])]]} />
    {#snippet labels()}<Labels id={region} named />{#each cities as city (city)}<Labels
          id={city}
          named
          title={t("box-name-of", { piece: label("city", city) })}
        />{/each}{/snippet}
  </Card>
{/each}

<style>
  div {
    display: grid;
    justify-items: center;
    width: 5.8rem;
    padding: 0.4rem 0.2rem;
    border-radius: 0.6rem;
    box-shadow: 0 0 0 1px var(--outline);
    color: #1b1613;
  }
  b {
    font: 800 0.85rem/1.3 var(--serif);
    text-align: center;
    overflow-wrap: anywhere;
  }
  span {
    justify-content: center;
    display: flex;
    margin-top: 0.3rem;
  }
</style>
