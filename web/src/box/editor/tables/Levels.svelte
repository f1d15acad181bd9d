<script lang="ts">
  import { RULES } from "../../../api/rules";
  import Icon from "../../../art/Icon.svelte";
  import { goodsOf } from "../../../table/supply/factories";
  import Roof from "../../../table/supply/Roof.svelte";
  import { label, t } from "../../../text/text.svelte";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";
  import Labels from "../Labels.svelte";
  import Field from "../Field.svelte";

  const editing = getEditing();
</script>

{#each RULES.levels as level, index (level)}
  <Card
    title={t("table-level", { level })}
    paths={["knowledge", "coal", "influence"].map((key) => ["levels", key, index])}
  >
    {#snippet picture()}
      <div class="factory">
        <Roof {level} />
        <div style:background="var(--level-{level})">
          {#each goodsOf(level) as good (good)}<Icon name={good} size="2rem" />{/each}
        </div>
      </div>
    {/snippet}
    <Field path={["levels", "knowledge", index]} label={t("box-level-knowledge")} icon="knowledge" />
    <Field path={["levels", "coal", index]} label={t("box-level-coal")} icon="coal" />
    {#each editing.draft.levels.influence[index].keys() as spent (spent)}
      <Field
        path={["levels", "influence", index, spent]}
        label={t("box-level-tile", { count: spent + 1 })}
        icon="market"
      />
    {/each}
    {#snippet labels()}{#each goodsOf(level) as good (good)}<Labels
          id={good}
          named
          title={t("box-name-of", { piece: label("good", good) })}
        />{/each}{/snippet}
  </Card>
{/each}
<Card title={t("box-storage")} icon="goods" paths={[["levels", "storage"]]}>
  <Field path={["levels", "storage"]} label={t("box-storage-goods")} />
</Card>

<style>
  .factory {
    width: 4.6rem;
  }
  .factory div {
    display: flex;
    justify-content: center;
    padding: 0.7rem 0;
    box-shadow: var(--raised);
  }
</style>
