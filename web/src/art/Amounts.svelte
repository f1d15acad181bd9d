<!-- Amounts as icons with numbers: a gain printed on a piece, or the signed change of a step. -->
<script lang="ts">
  import { amountsOf, amountsText, type Amounts } from "../text/amounts";
  import { number, signed } from "../text/text.svelte";
  import Icon from "./Icon.svelte";

  let { of, style = "printed" }: { of: Amounts; style?: "printed" | "plain" | "held" | "change" } = $props();
  const FORMATS = { printed: number, plain: number, held: number, change: signed };
  const amounts = $derived(style === "held" ? (Object.entries(of) as [string, number][]) : amountsOf(of));
</script>

{#if amounts.length}
  <span class="amounts {style}" role="img" aria-label={amountsText(of, style === "change")}>
    {#each amounts as [name, count] (name)}
      <span class={{ loss: count < 0 }}><Icon {name} />{FORMATS[style](count)}</span>
    {/each}
  </span>
{/if}

<style>
  .amounts {
    display: inline-flex;
    flex-wrap: wrap;
    justify-content: inherit;
    gap: 0.1em 0.35em;
    font-weight: 750;
    line-height: 1;
    vertical-align: middle;
  }
  .amounts > span {
    display: inline-flex;
    align-items: center;
    gap: 0.1em;
    white-space: nowrap;
  }
  .change {
    column-gap: 0.6em;
    color: var(--gain);
  }
  .loss {
    color: var(--loss);
  }
</style>
