<script lang="ts">
  import Icon from "../../../art/Icon.svelte";
  import { label, t } from "../../../text/text.svelte";
  import { achievementsOf } from "../../achievements";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";
  import Labels from "../Labels.svelte";
  import Field from "../Field.svelte";

  const editing = getEditing();
</script>

{#each achievementsOf(editing.standard) as name (name)}
  {const printed = $derived(editing.draft.achievements[name].printed)}
  <Card title={label("achievement", name)} paths={[["achievements", name]]}>
    {#snippet picture()}
      <div><Icon {name} colour="vermilion" size="2.6rem" /><b>{printed ? "×1" : "–"}</b></div>
    {/snippet}
    <Field
      path={["achievements", name, "per"]}
      label={t("box-per", { what: t(`box-counted-${name}`) })}
      wide={name === "yen"}
    />
    <label>
      {t("box-printed")}
      <input
        type="checkbox"
        name="achievements.{name}.printed"
        checked={!!printed}
        onchange={(event) => editing.put(["achievements", name, "printed"], +event.currentTarget.checked)}
      />
    </label>
    {#snippet labels()}<Labels id="achievement-{name}" />{/snippet}
  </Card>
{/each}

<style>
  div {
    display: grid;
    justify-items: center;
    padding: 0.4rem 0.6rem 0.2rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: var(--card);
  }
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2.2rem;
    font-size: 0.85rem;
  }
  input {
    width: 1.3rem;
    height: 1.3rem;
    margin: 0 0.8rem;
  }
</style>
