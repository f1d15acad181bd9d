<script lang="ts">
  import { RULES } from "../../api/rules";
  import Crest from "../../art/Crest.svelte";
  import Icon from "../../art/Icon.svelte";
  import type { Factory } from "../../api/types";
  import { perkTexts } from "../../text/amounts";
  import { label, list, t } from "../../text/text.svelte";
  import Caption from "../Caption.svelte";
  import Piece from "../Piece.svelte";
  import PrintedName from "../PrintedName.svelte";
  import { getTable } from "../state.svelte";
  import { abilities, factoryName, goodsOf } from "./factories";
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
  {#each RULES.levels as level, index (level)}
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
      <span><Icon name="knowledge" /> {t("board-level-knowledge", { knowledge })}</span>
      <span><Icon name="coal" /> {t("board-level-coal", { coal })}</span>
      <span><Icon name="market" /> {t("board-level-tiles", { tiles: tiles.join("·") })}</span>
    </Piece>
    {#each goodsOf(level) as good (good)}
      {const row = $derived(table.position.factories.filter((factory) => factory.good === good))}
      <div class={["row", { crowded: row.length > 4 }]} role="group" aria-label={label("good", good)}>
        <span class="good">
          <Icon name={good} size="2.1em" /><PrintedName room={5} name={label("good", good)} />
        </span>
        {#each row as factory (factory.id)}
          {const tile = $derived(factories.entries[factory.id])}
          <Piece
            id="factory:{factory.id}"
            class="factory"
            label={factoryName(factory.id)}
            about={() => about(factory)}
            origin={factories.source}
          >
            {#if factory.owner}
              <!-- What a factory goes on doing for its owner is still worth reading. -->
              {const lasting = $derived(perkTexts(tile).length > 0)}
              <span class={["sold", { lasting }]}>
                <span class="owner">
                  <Crest colour={table.colour(factory.owner)} size={lasting ? "1.3em" : "1.7em"} />
                </span>
                {#if lasting}<FactoryEffect {tile} built />{/if}
              </span>
            {:else}
              <Roof {level} />
              <span class="walls" style:--walls="var(--level-{level})">
                <FactoryEffect {tile} />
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
    gap: 0.15rem;
    min-height: 0;
    padding: 0.3rem 0.4rem 0.3rem 0.3rem;
    /* A set may have more factories, or wordier ones, than there is room for. */
    overflow: hidden auto;
    font-size: 0.68rem;
    scrollbar-width: thin;
  }
  section :global(.level) {
    flex: none;
    gap: 0.7em;
    color: var(--soft);
    font-weight: 600;
    white-space: nowrap;
  }
  b {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.4em;
    color: var(--ink);
  }
  b::after {
    content: "";
    flex: 1;
    border-top: 1px solid var(--line);
  }
  .row {
    display: grid;
    flex: 1 0 auto;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-columns: 2.9em;
    gap: 0.22rem;
  }
  /* Each tile is then as wide as its words need. */
  .crowded {
    display: flex;
  }
  .crowded .good {
    flex: 0 0 2.9em;
  }
  .row.crowded :global(.factory) {
    flex: auto;
    min-width: min-content;
    font-size: 0.8em;
  }
  .crowded :global(.factory .effect) {
    overflow-wrap: normal;
  }
  section:has(.crowded) .row:not(.crowded) :global(.factory) {
    font-size: 0.9em;
  }
  .good {
    display: grid;
    place-content: center;
    justify-items: center;
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .row :global(.factory) {
    flex-direction: column;
    align-items: stretch;
    border-radius: 0.2rem;
  }
  .walls,
  .sold {
    display: grid;
    flex: 1;
    padding: 0.15em 0.1em 0.2em;
  }
  .walls {
    border: solid var(--shadow);
    border-width: 0 1px 2px;
    border-radius: 0 0 0.2rem 0.2rem;
    background: var(--walls);
  }
  .row :global(.factory[data-refused]) {
    color: var(--soft);
    --roof: var(--sand);
  }
  :global([data-refused]) .walls {
    background: var(--paper-deep);
  }
  .sold {
    place-items: center;
    margin-top: 0.5em;
    border: 1px dashed var(--line);
    border-radius: 0.2rem;
    color: var(--soft);
  }
  .lasting .owner {
    position: absolute;
    top: -0.2em;
    left: -0.2em;
    display: flex;
  }
  .lasting :global(.effect) {
    font-weight: 450;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    section {
      flex-basis: auto;
      gap: 0.28rem;
      overflow: visible;
      font-size: clamp(0.68rem, 3.05cqw, 0.82rem);
    }
    .row {
      gap: 0.3rem;
      min-height: 2.75rem;
    }
  }
</style>
