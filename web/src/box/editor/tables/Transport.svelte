<script lang="ts">
  import { RULES } from "../../../api/rules";
  import Icon from "../../../art/Icon.svelte";
  import { t } from "../../../text/text.svelte";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";

  const editing = getEditing();
  const { transport } = $derived(editing.draft);
  const FLEET = Array.from({ length: editing.capacities.fleet }, (_, index) => index + 1);

  function toggle(built: number) {
    transport.income_at = FLEET.filter((each) => transport.income_at.includes(each) !== (each === built));
  }
</script>

<Card title={t("box-train")} icon="trains" paths={[["transport", "train_influence"]]}>
  <Field path={["transport", "train_influence"]} label={t("box-train-influence")} />
</Card>
<Card title={t("box-ship")} icon="ships" paths={[["transport", "ship_points"]]}>
  <Field path={["transport", "ship_points"]} label={t("box-ship-points")} />
</Card>
<Card title={t("box-income-at")} paths={[["transport", "income_at"]]}>
  <div>
    {#each FLEET as built (built)}
      <button aria-pressed={transport.income_at.includes(built)} onclick={() => toggle(built)}>
        <b aria-hidden="true">{built}</b>
        <i class="unseen">{t("box-income-at-number", { number: built })}</i>
        <Icon name="trains" colour="vermilion" size="1.8rem" />
        <span><Icon name="income" size="1.5rem" /></span>
      </button>
    {/each}
  </div>
</Card>
<Card title={t("box-spaces")} icon="regions" paths={[["transport", "spaces"]]}>
  {#each transport.spaces.keys() as index (index)}
    <Field path={["transport", "spaces", index]} label={t("new-count", { count: RULES.players[index] })} />
  {/each}
</Card>

<style>
  div {
    display: flex;
    gap: 0.2rem;
  }
  button {
    display: grid;
    flex: 1;
    justify-items: center;
    gap: 0.2rem;
    padding: 0.3rem 0;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: var(--card);
  }
  [aria-pressed="false"] span {
    opacity: 0.15;
    filter: grayscale(1);
  }
</style>
