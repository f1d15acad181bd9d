<script lang="ts">
  import Crest from "../../art/Crest.svelte";
  import Icon from "../../art/Icon.svelte";
  import type { Factory } from "../../api/types";
  import { label, list, t } from "../../text/text.svelte";
  import Caption from "../Caption.svelte";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";
  import { abilities, factoryName, goodsOf, LEVELS } from "./factories";
  import FactoryEffect from "./FactoryEffect.svelte";
  import Roof from "./Roof.svelte";

  const table = getTable();
  const { levels, prices, factories } = $derived(table.set);

  const about = (factory: Factory) => [
    factory.owner !== null && t("table-factory-owner", { name: table.name(factory.owner) }),
    ...abilities(table, factory),
    t("table-factory-needs", { price: prices.factory, knowledge: factory.knowledge, coal: factory.coal }),
  ];
</script>

<section class="board" aria-label={t("table-factories")}>
  <Caption text={t("table-factories")} origin={factories.source} />
  {#each LEVELS as level, index (level)}
    {const [knowledge, coal, tiles] = $derived([
      levels.knowledge[index],
      levels.coal[index],
      levels.influence[index].map(String),
    ])}
    <Piece
      id="level:{level}"
      class="level"
      label={t("table-level", { level })}
      about={() => [t("table-level-about", { knowledge, coal, tiles: list(tiles) })]}
      origin={levels.source}
    >
      <b>{t("table-level", { level })}</b>
      <span><Icon name="knowledge" />{knowledge}</span>
      <span><Icon name="coal" />{coal}</span>
      <span><Icon name="market" />{tiles.join("·")}</span>
    </Piece>
    {#each goodsOf(level) as good (good)}
      {const row = $derived(table.position.factories.filter((factory) => factory.good === good))}
      <div class={["row", { crowded: row.length > 4 }]} role="group" aria-label={label("good", good)}>
        <span title={label("good", good)}><Icon name={good} size="2.1em" /></span>
        {#each row as factory (factory.id)}
          <Piece
            id="factory:{factory.id}"
            class="factory"
            label={factoryName(factory.id)}
            about={() => about(factory)}
            origin={factories.source}
          >
            {#if factory.owner}
              <span class="sold"><Crest colour={table.colour(factory.owner)} size="1.5em" /></span>
            {:else}
              <Roof {level} />
              <span class="walls" style:background="var(--level-{level})">
                <FactoryEffect tile={factories.entries[factory.id]} />
              </span>
            {/if}
          </Piece>
        {/each}
      </div>
    {/each}
  {/each}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.22rem;
    padding: 0.35rem 0.4rem 0.45rem;
    font-size: 0.7rem;
  }
  section :global(.level) {
    gap: 0.6em;
    font-weight: 700;
  }
  b {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.4em;
    color: var(--soft);
    font-weight: 600;
  }
  b::after {
    content: "";
    flex: 1;
    border-top: 1px solid var(--line);
  }
  .row {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-columns: 2.1em;
    gap: 0.25rem;
  }
  .crowded :global(.factory) {
    font-size: 0.68em;
  }
  .row > span {
    align-self: center;
  }
  .row :global(.factory) {
    flex-direction: column;
    align-items: stretch;
    border-radius: 0.2rem;
  }
  .row :global(.factory[data-refused]) {
    filter: grayscale(0.85);
  }
  .walls,
  .sold {
    display: grid;
    flex: 1 1 0;
    min-height: 0;
    border-radius: 0 0 0.2rem 0.2rem;
  }
  .walls {
    box-shadow:
      inset 0 0 0 1px var(--shadow),
      0 0.08rem 0 var(--shadow);
  }
  .sold {
    place-items: center;
    margin-top: 0.5em;
    border: 1px dashed var(--line);
    border-radius: 0.2rem;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    section {
      gap: 0.25rem;
      font-size: 0.9rem;
    }
    .row {
      gap: 0.45rem;
      min-height: 2.85rem;
    }
  }
</style>
