<!-- All that a factory does: in words. Beside a lasting ability, its gain is pictured on the roof. -->
<script lang="ts">
  import type { FactoryTile } from "../../api/types";
  import Amounts from "../../art/Amounts.svelte";
  import Icon from "../../art/Icon.svelte";
  import { amountsOf, effectText, perkTexts } from "../../text/amounts";
  import { cap, list } from "../../text/text.svelte";

  let { tile, built = false }: { tile: FactoryTile; built?: boolean } = $props();
  const lasting = $derived(perkTexts(tile));
  const gain = $derived(built ? [] : amountsOf(tile.gain));
  // A roof has room for one sum of yen, or for two small amounts.
  const fits = $derived(gain.length <= (tile.gain.yen ? 1 : 2));
  const pictured = $derived(lasting.length > 0 && gain.length > 0 && fits);
  const text = $derived(cap(built || pictured ? list(lasting) : effectText(tile)));
  const scale = $derived(text.length > 70 ? 0.78 : text.length > 30 || pictured ? 0.88 : 1);
</script>

<span class={["effect", { pictured }]} style:--scale={scale}>
  {#if pictured}<span class="gain"><Amounts of={tile.gain} style="change" /></span>{/if}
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
  .pictured {
    padding-top: 0.35em;
  }
  .gain {
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    padding: 0.1em 0.3em 0;
    border: 1px solid var(--shadow);
    border-radius: 0.6em;
    background: var(--paper);
    --gain: currentcolor;
  }
  .gain :global(.amounts) {
    flex-wrap: nowrap;
    column-gap: 0.2em;
  }
  .effect :global(.icon) {
    margin-block: -0.25em -0.1em;
  }
</style>
