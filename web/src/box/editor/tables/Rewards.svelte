<script lang="ts">
  import Amounts from "../../../art/Amounts.svelte";
  import RewardTile from "../../../art/RewardTile.svelte";
  import { t } from "../../../text/text.svelte";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";
  import { gainParts } from "../parts";
  import Parts from "../Parts.svelte";

  const editing = getEditing();
</script>

{#each Object.entries(editing.draft.rewards.bonus) as [bonus, gain] (bonus)}
  <Card title={t("box-reward", { bonus: t(`bonus-${bonus}`) })} paths={[["rewards", "bonus", bonus]]}>
    {#snippet picture()}
      <b><RewardTile multiplier={3} /></b>
      <span><Amounts of={gain} /></span>
    {/snippet}
    <Parts groups={[[t("box-gain"), gainParts(["rewards", "bonus", bonus])]]} />
  </Card>
{/each}
<Card
  title={t("box-reward-supply")}
  icon="reward"
  paths={[
    ["rewards", "copies"],
    ["rewards", "extra"],
  ]}
>
  <Field path={["rewards", "copies"]} label={t("box-copies")} />
  <Field path={["rewards", "extra"]} label={t("box-extra")} />
</Card>

<style>
  b {
    font-size: 1.6rem;
  }
  span {
    display: flex;
    justify-content: center;
    width: 4.6rem;
  }
</style>
