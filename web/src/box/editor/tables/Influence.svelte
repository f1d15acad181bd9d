<script lang="ts">
  import InfluenceTile from "../../../art/InfluenceTile.svelte";
  import { t } from "../../../text/text.svelte";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";
  import Sizer from "../Sizer.svelte";

  const editing = getEditing();
  const { tiles } = $derived(editing.draft.influence);
</script>

<Card title={t("box-hand")} wide paths={[["influence"]]}>
  <ol>
    {#each tiles as value, index (index)}
      <li>
        <span aria-hidden="true"><InfluenceTile colour="pine" {value} /></span>
        <Field
          path={["influence", "tiles", index]}
          label={t("box-tile-number", { number: index + 1 })}
          bare
        />
      </li>
    {/each}
  </ol>
  <Sizer
    text={t("box-tiles", { count: tiles.length })}
    what={t("box-tile")}
    onmore={tiles.length < editing.capacities.tiles && (() => tiles.push(tiles.at(-1)!))}
    onfewer={tiles.length > 1 && (() => tiles.pop())}
  />
</Card>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem;
  }
  li {
    display: grid;
    gap: 0.3rem;
  }
  span {
    width: 2.9rem;
    height: 2.9rem;
    overflow: hidden;
    font-size: 1.5rem;
  }
</style>
