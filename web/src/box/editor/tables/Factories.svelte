<script lang="ts">
  import { GOODS, type FactoryTile } from "../../../api/types";
  import Icon from "../../../art/Icon.svelte";
  import { factoryName, levelOf } from "../../../table/supply/factories";
  import FactoryEffect from "../../../table/supply/FactoryEffect.svelte";
  import Roof from "../../../table/supply/Roof.svelte";
  import { t } from "../../../text/text.svelte";
  import Abilities from "../Abilities.svelte";
  import AddButton from "../AddButton.svelte";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";
  import Labels from "../Labels.svelte";
  import { FACTORY_GAINS, gainParts, perkParts } from "../parts";
  import Parts from "../Parts.svelte";

  const editing = getEditing();
  const { entries } = $derived(editing.draft.factories);
  const idsOf = (good: string) =>
    Array.from({ length: editing.capacities.factories_of_a_good }, (_, index) => `${good}-${index + 1}`);

  /** Without what is being typed and is no number yet. */
  const drawable = ({ gain, perk, coal, when }: FactoryTile) =>
    ({
      gain,
      when,
      perk: Object.fromEntries(Object.entries(perk).filter(([, count]) => typeof count === "number")),
      coal: typeof coal === "number" ? coal : null,
    }) as FactoryTile;
</script>

{#each GOODS as good (good)}
  {const free = $derived(idsOf(good).find((id) => !entries[id]))}
  {#each idsOf(good).filter((id) => entries[id]) as id (id)}
    {const path = ["factories", id]}
    <Card title={factoryName(id)} paths={[path]} onremove={() => editing.remove(path)}>
      {#snippet picture()}
        <div class="factory">
          <Roof level={levelOf(good)} />
          <div style:background="var(--level-{levelOf(good)})">
            <Icon name={good} size="2rem" />
            <FactoryEffect tile={drawable(entries[id])} />
          </div>
        </div>
      {/snippet}
      <Parts
        groups={[
          [t("box-when-built"), gainParts([...path, "gain"], FACTORY_GAINS)],
          [t("box-lasting"), perkParts(path)],
        ]}
      />
      <Abilities {path} />
      {#snippet labels()}<Labels {id} named />{/snippet}
    </Card>
  {/each}
  {#if free}
    <AddButton
      what={factoryName(free)}
      onclick={() => editing.put(["factories", free], { gain: {}, perk: {}, coal: null })}
    />
  {/if}
{/each}

<style>
  .factory {
    width: 4.6rem;
  }
  .factory div {
    display: grid;
    justify-items: center;
    gap: 0.2rem;
    min-height: 4rem;
    padding: 0.25rem 0.15rem;
    border-radius: 0 0 0.2rem 0.2rem;
    box-shadow: var(--raised);
    font-size: 0.85rem;
  }
</style>
