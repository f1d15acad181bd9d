<script lang="ts">
  import { t } from "../../../text/text.svelte";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";

  const editing = getEditing();
  const PIECES = { factory: "factories", machine: "machines", train: "trains", ship: "ships" };
</script>

{#each Object.entries(PIECES) as [piece, icon] (piece)}
  <Card title={t(`box-${piece}`)} {icon} paths={[["prices", piece]]}>
    <Field path={["prices", piece]} label={t("box-price")} icon="yen" />
  </Card>
{/each}
<Card title={t("box-climb")} icon="knowledge" paths={[["prices", "steps"]]}>
  {#each editing.draft.prices.steps.keys() as index (index)}
    <Field path={["prices", "steps", index]} label={t("box-steps", { count: index + 1 })} icon="yen" />
  {/each}
</Card>
<Card
  title={t("box-wages")}
  icon="worker-red"
  paths={[
    ["prices", "wage"],
    ["prices", "unpaid_wage"],
  ]}
>
  <Field path={["prices", "wage"]} label={t("box-wage")} icon="yen" />
  <Field path={["prices", "unpaid_wage"]} label={t("box-unpaid-wage")} icon="points" />
</Card>
<Card title={t("box-advance")} icon="blueprints" paths={[["prices", "advance"]]}>
  <Field path={["prices", "advance"]} label={t("box-advance-price")} />
</Card>
