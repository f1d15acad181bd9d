<!-- A piece's names and its note, folded away until they are wanted. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../text/text.svelte";
  import { getEditing } from "./editing.svelte";
  import Faults from "./Faults.svelte";
  import TextField from "./TextField.svelte";

  let { id, named = false, title }: { id: string; named?: boolean; title?: string } = $props();
  const editing = getEditing();
  let open = $state(untrack(() => !!(editing.get(["names", id]) || editing.get(["notes", id]))));
</script>

<details bind:open data-labels={id}>
  <summary>{title ?? t(named ? "box-name-and-note" : "box-note")}</summary>
  {#if open}
    <div>
      {#each named ? ["ko", "en"] : [] as lang (lang)}
        <TextField path={["names", id, lang]} label={t(`box-name-${lang}`)} {lang} />
      {/each}
      <TextField path={["notes", id]} label={t("box-note")} />
    </div>
  {/if}
</details>
<Faults
  paths={[
    ["names", id],
    ["notes", id],
  ]}
/>

<style>
  details {
    grid-column: 1 / -1;
  }
  summary {
    padding: 0.5rem 0;
    color: var(--soft);
    font-size: 0.85rem;
    cursor: pointer;
    overflow-wrap: anywhere;
  }
  div {
    display: grid;
    gap: 0.3rem;
  }
</style>
