<script lang="ts">
  import { t } from "../../../text/text.svelte";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";

  const editing = getEditing();
  const SUPPLIES = ["yen", "coal", "blueprints"];
</script>

<Card title={t("box-start-supplies")} icon="bag" paths={SUPPLIES.map((key) => ["start", key])}>
  {#each SUPPLIES as key (key)}<Field path={["start", key]} label={t(`box-gain-${key}`)} icon={key} />{/each}
</Card>
<Card title={t("box-start-points")} icon="points" paths={[["start", "points"]]}>
  {#each editing.draft.start.points.keys() as index (index)}
    <Field path={["start", "points", index]} label={t("box-seat", { seat: index + 1 })} />
  {/each}
</Card>
