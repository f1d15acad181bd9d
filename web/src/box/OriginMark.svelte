<!-- Where a table's numbers come from. -->
<script lang="ts">
  import { cap, t } from "../text/text.svelte";
  import type { Origin } from "./types";

  let { origin, brief = false }: { origin: Origin; brief?: boolean } = $props();
  const MARKS = { "stand-in": "※", likely: "*", box: "✓", rules: "" };
  const text = $derived(cap(t(`origin-${origin}`)));
</script>

{#if !brief}
  <span class={origin} data-origin={origin}><span aria-hidden="true">{MARKS[origin]}</span> {text}</span>
{:else if MARKS[origin]}
  <span class={[origin, "brief"]} data-origin={origin} role="img" aria-label={text} title={text}>
    {MARKS[origin]}
  </span>
{/if}

<style>
  [data-origin] {
    display: inline-block;
    padding: 0.15em 0.55em;
    border-radius: 1em;
    background: var(--paper-deep);
    color: var(--ink);
    font:
      650 0.75rem/1.3 "Pretendard Variable",
      sans-serif;
    white-space: nowrap;
  }
  [data-origin].brief {
    width: 1.5em;
    padding: 0.1em 0;
    text-align: center;
  }
  [data-origin].stand-in {
    background: var(--level-3);
  }
  [data-origin].likely {
    background: var(--caution);
  }
  [data-origin].box {
    background: var(--level-1);
  }
</style>
