<script lang="ts">
  import { t } from "../../../text/text.svelte";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";

  const editing = getEditing();
</script>

{#each editing.draft.scoring.points as points, index (index)}
  <Card title={t("calc-scoring", { number: index + 1 })} paths={[["scoring", "points", index]]}>
    {#snippet picture()}
      <div>
        {#each [1, 0, 2] as place (place)}<b style:height="{5.5 - 1.4 * place}rem">{points[place]}</b>{/each}
      </div>
    {/snippet}
    {#each points.keys() as place (place)}
      <Field
        path={["scoring", "points", index, place]}
        label={t("calc-place", { place: place + 1 })}
        icon="points"
      />
    {/each}
  </Card>
{/each}

<style>
  div {
    display: flex;
    align-items: end;
    margin-top: 1.2rem;
  }
  b {
    width: 2.3rem;
    padding-top: 0.3rem;
    overflow: hidden;
    border-radius: 0.3rem 0.3rem 0 0;
    background: #efc75a;
    box-shadow: inset 0 0 0 1px #8d6512;
    color: #3a2705;
    text-align: center;
  }
</style>
