<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../text/text.svelte";

  let { what, onclick }: { what: string; onclick: () => void } = $props();
</script>

<button data-do="add" {onclick}><Icon name="plus" />{t("box-add", { what })}</button>

<style>
  button {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    min-height: 2.6rem;
    border: 1px dashed var(--soft);
    border-radius: 0.5rem;
    color: var(--soft);
    font-size: 0.9rem;
    font-weight: 650;
  }
</style>
