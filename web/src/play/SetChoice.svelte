<script lang="ts">
  import { t } from "../text/text.svelte";
  import { setName, type SetPicker } from "./sets.svelte";

  let { picker }: { picker: SetPicker } = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{t("box-set")}</label>
  <a class="thumb-sized" href="/box">{t("box-my-sets")}</a>
  <select
    {id}
    name="set"
    disabled={!picker.chosen}
    {@attach (select) => void (select.value = picker.chosen?.id ?? "")}
    onchange={(event) => picker.choose(event.currentTarget.value)}
  >
    {#each picker.choices as { id, name } (id)}<option value={id}>{setName(name)}</option>{/each}
  </select>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.3rem;
  }
  label {
    font-weight: 700;
  }
  a {
    font-size: 0.85rem;
  }
  select {
    grid-column: span 2;
  }
</style>
