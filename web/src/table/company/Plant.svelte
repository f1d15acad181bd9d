<!-- A built factory with its goods and machines, or the empty plot for one. -->
<script lang="ts">
  import type { Factory, Good } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import { cap, label, t } from "../../text/text.svelte";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";
  import { abilities, factoryName } from "../supply/factories";
  import Roof from "../supply/Roof.svelte";

  let { good, factory, inert }: { good: Good; factory?: Factory; inert: boolean } = $props();
  const table = getTable();
  const storage = $derived(table.set.levels.storage);
</script>

<div>
  {#if factory}
    {const { goods, coal, output, machine, level } = $derived(factory)}
    <Piece
      id="plant:{good}"
      class="plant"
      {inert}
      label={factoryName(factory.id)}
      about={() => [
        t("table-plant-about", { goods, storage, coal, output, machines: machine }),
        ...abilities(table, factory),
      ]}
      origin={table.set.factories.source}
    >
      <Roof {level} />
      <span class="walls" style:background="var(--level-{level})">
        <b>{label("good", good)}</b>
        <span class="store" style:--across={Math.ceil(Math.sqrt(storage))}>
          {#each { length: storage }, place}
            <span>
              {#if place < goods}<Icon name={good} size="100%" />{/if}
            </span>
          {/each}
        </span>
        <span class="run"><Icon name="coal" size="1.05em" />{coal}→{output}</span>
        <span class="machines">
          {#each { length: machine }}<Icon name="machines" size="1.3em" />{/each}
        </span>
      </span>
    </Piece>
  {:else}
    <Piece
      id="plant:{good}"
      class="plot"
      {inert}
      label={cap(t("table-no-factory", { good: t(`good-${good}`) }))}
      about={() => [t("table-no-factory-about")]}
    >
      <span class="vacant"><Icon name={good} size="2.2em" /></span>
      {label("good", good)}
    </Piece>
  {/if}
</div>

<style>
  div {
    display: grid;
    min-width: 0;
  }
  div :global(.plant) {
    flex-direction: column;
    align-items: stretch;
    border-radius: 0.25rem;
  }

  div :global(.plot) {
    flex-direction: column;
    gap: 0.3em;
    margin-top: 0.5em;
    border: 1px dashed var(--line);
    color: var(--soft);
  }
  .walls {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    border-radius: 0 0 0.25rem 0.25rem;
    box-shadow:
      inset 0 0 0 1px var(--shadow),
      0 0.1rem 0 var(--shadow);
  }
  .store {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 1px;
    width: min(3.9em, 100% - 4px);
  }
  .store span {
    display: flex;
    aspect-ratio: 1;
    border-radius: 0.2em;
    background: var(--card);
  }
  .vacant {
    opacity: 0.35;
  }
  .run {
    display: flex;
    align-items: center;
    font-weight: 700;
  }
  .machines {
    position: absolute;
    top: -0.4em;
    left: 0;
    display: flex;
  }
</style>
