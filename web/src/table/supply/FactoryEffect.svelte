<!-- All that a factory does: in words, but beside a lasting ability its gain is only pictured. -->
<script lang="ts">
  import type { FactoryTile } from "../../api/types";
  import Amounts from "../../art/Amounts.svelte";
  import Icon from "../../art/Icon.svelte";
  import { amountsOf, effectText, perkTexts } from "../../text/amounts";
  import { cap, list } from "../../text/text.svelte";

  let { tile, built = false }: { tile: FactoryTile; built?: boolean } = $props();
  const lasting = $derived(perkTexts(tile));
  const gain = $derived(built ? [] : amountsOf(tile.gain));
  const text = $derived(cap(lasting.length ? list(lasting) : effectText(tile)));
  const length = $derived(text.length + (lasting.length && gain.length ? 15 : 0));
</script>

<span class="effect" style:--scale={length > 70 ? 0.78 : length > 30 ? 0.88 : 1}>
  {#if lasting.length && gain.length}<span class="gain"><Amounts of={tile.gain} style="change" /></span>{/if}
  {text}
  {#if !lasting.length && gain.length === 1}<Icon name={gain[0][0]} colour="vermilion" />{/if}
</span>

<style>
  .effect {
    align-self: center;
    min-width: 0;
    font-size: max(var(--scale) * 1em, min(1em, 8px));
    font-weight: 600;
    line-height: 1.06;
    letter-spacing: -0.015em;
    text-align: center;
    overflow-wrap: anywhere;
    hyphens: auto;
    --size: 1.3em;
  }
  .gain {
    padding: 0 0.2em;
    border-radius: 0.6em;
    background: var(--paper);
    --gain: currentcolor;
  }
  .effect :global(.icon) {
    margin-block: -0.25em -0.1em;
  }
</style>
