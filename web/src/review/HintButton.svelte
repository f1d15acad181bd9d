<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../text/text.svelte";
  import BarButton from "../ui/BarButton.svelte";
  import type { Hints } from "./hints.svelte";

  let { hints, onBar = false }: { hints: Hints; onBar?: boolean } = $props();
  const common = $derived({
    "data-do": "hint",
    "aria-keyshortcuts": "H",
    "aria-expanded": hints.open,
    disabled: !hints.spot,
    onclick: hints.toggle,
  });

  function onkeydown(event: KeyboardEvent) {
    const typing = (event.target as Element).closest("input:not([type=range]), textarea, select, dialog");
    if (event.code !== "KeyH" || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    void hints.toggle();
  }
</script>

<svelte:window {onkeydown} />

{#if onBar}
  <BarButton icon="hint" label={t("hint")} {...common} />
{:else}
  <button class="button" aria-label={t("hint")} {...common}>
    <Icon name="hint" /><span>{t("hint")}</span>
  </button>
{/if}

<style>
  [aria-expanded="true"] {
    background: var(--caution);
  }
  @media (max-width: 1099px), (max-height: 499px) {
    button {
      width: 2.75rem;
      min-height: 2.75rem;
      padding: 0;
    }
    span {
      display: none;
    }
  }
</style>
