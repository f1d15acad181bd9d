<script lang="ts">
  import Icon from "../../../art/Icon.svelte";
  import { t } from "../../../text/text.svelte";
  import CityFace from "../../CityFace.svelte";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";

  const editing = getEditing();
  const { values } = $derived(editing.draft.foreign);
</script>

<Card title={t("box-every-city")} paths={[["foreign"]]}>
  {#snippet picture()}
    <CityFace title="" foreign={values}>
      {#snippet space()}<Icon name="foreign" size="2.2rem" />{/snippet}
    </CityFace>
  {/snippet}
  {#each values.keys() as index (index)}
    <Field path={["foreign", "values", index]} label={t("box-space", { number: index + 1 })} />
  {/each}
</Card>
