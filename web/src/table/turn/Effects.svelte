<script lang="ts">
  import Amounts from "../../art/Amounts.svelte";
  import { label, signed, t } from "../../text/text.svelte";
  import type { Effects } from "./effects";

  let { effects, influence = false }: { effects: Effects; influence?: boolean } = $props();
  const { budget, wages, change } = $derived(effects);
</script>

{#if budget}<span data-effect="budget">{t("turn-budget")} <Amounts of={budget} style="plain" /></span>{/if}
{#if change}<Amounts of={change} style="change" />{/if}
{#if wages}
  <span data-effect="wages">{t("table-wages-short")} <Amounts of={{ yen: -wages }} style="change" /></span>
{/if}
{#each Object.entries((influence && change?.influence) || {}) as [region, count] (region)}
  {#if count}
    <span data-effect="influence" data-region={region}>
      {t("table-influence", { region: label("region", region), count: signed(count) })}
    </span>
  {/if}
{/each}

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.35em;
  }
</style>
