<script lang="ts">
  import { say, type Message } from "../text/text.svelte";

  let { of, against = false }: { of: Message[]; against?: boolean } = $props();
</script>

{#if of.length}
  <span class={{ against }} data-reasons>
    {#each of as reason, index (index)}<span>{say(reason)}</span>{/each}
  </span>
{/if}

<style>
  [data-reasons] {
    display: grid;
    gap: 0.2em;
    color: var(--soft);
    font-size: 0.92em;
    text-align: start;
  }
  .against {
    color: var(--loss);
  }
</style>
