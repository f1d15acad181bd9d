<!-- All that a factory does, in words, and the icons of what it gives. -->
<script lang="ts">
  import type { FactoryTile } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import { amountsOf, effectText } from "../../text/amounts";
  import { cap } from "../../text/text.svelte";

  let { tile }: { tile: FactoryTile } = $props();
  const text = $derived(cap(effectText(tile)));
  const gains = $derived([tile.gain, ...Object.values(tile.when ?? {})]);
  const icons = $derived(new Set(gains.flatMap((gain) => amountsOf(gain).map(([name]) => name))));
</script>

<span class="effect" style:font-size={text.length > 70 ? "0.78em" : text.length > 45 ? "0.88em" : undefined}>
  {text}
  {#each icons as name (name)}<Icon {name} colour="vermilion" />{/each}
</span>

<style>
  .effect {
    align-self: center;
    min-width: 0;
    font-weight: 600;
    line-height: 1.06;
    letter-spacing: -0.015em;
    text-align: center;
    overflow-wrap: anywhere;
    hyphens: auto;
    --size: 1.3em;
  }
  .effect :global(.icon) {
    margin-block: -0.25em -0.1em;
  }
</style>
