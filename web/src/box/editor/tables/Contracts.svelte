<script lang="ts">
  import Amounts from "../../../art/Amounts.svelte";
  import { t } from "../../../text/text.svelte";
  import AddButton from "../AddButton.svelte";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";
  import Labels from "../Labels.svelte";
  import Field from "../Field.svelte";
  import { gainParts } from "../parts";
  import Parts from "../Parts.svelte";
  import Sizer from "../Sizer.svelte";

  const editing = getEditing();
  const { entries } = $derived(editing.draft.contracts);
  const IDS = Array.from({ length: editing.capacities.contracts }, (_, index) => `c${index + 1}`);
  const free = $derived(IDS.find((id) => !entries[id]));
</script>

{#each IDS.filter((id) => entries[id]) as id (id)}
  {const { needs, gain } = $derived(entries[id])}
  {const path = ["contracts", id]}
  <Card
    title={t("table-contract", { number: id.slice(1) })}
    paths={[path]}
    onremove={() => editing.remove(path)}
  >
    {#snippet picture()}
      <div class="contract">
        <span class="crates">
          {#each needs as need, index (index)}<b>{need}</b>{/each}
        </span>
        <span class="gain"><Amounts of={gain} /></span>
      </div>
    {/snippet}
    <div class="needs">
      {#each needs.keys() as index (index)}
        <Field path={[...path, "needs", index]} label={t("box-need", { number: index + 1 })} bare />
      {/each}
    </div>
    <Sizer
      text={t("box-kinds", { count: needs.length })}
      what={t("box-kind")}
      onmore={needs.length < editing.capacities.needs && (() => needs.push(1))}
      onfewer={needs.length > 1 && (() => needs.pop())}
    />
    <Parts groups={[[t("box-gain"), gainParts([...path, "gain"])]]} />
    {#snippet labels()}<Labels {id} />{/snippet}
  </Card>
{/each}
{#if free}
  <AddButton
    what={t("box-contract")}
    onclick={() => editing.put(["contracts", free], { needs: [1], gain: {} })}
  />
{/if}

<style>
  .contract {
    display: grid;
    grid-template-rows: auto 1fr;
    width: 5.6rem;
    min-height: 6.2rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.2rem;
    background: var(--card);
    box-shadow: var(--raised);
  }
  .crates,
  .gain,
  .needs {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
  }
  .crates,
  .gain {
    align-items: center;
    justify-content: center;
    gap: 1px;
    padding: 0.4rem 0.1rem;
  }
  .crates {
    border-bottom: 1px dashed var(--line);
  }
  b {
    min-width: 1.2rem;
    border: 1px solid #7a5124;
    border-radius: 0.15em;
    background: #e8c48c;
    color: #28211d;
    line-height: 1.2;
    text-align: center;
  }
</style>
