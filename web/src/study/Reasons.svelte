<script lang="ts">
  import { say, type Message } from "../text/text.svelte";

  let { of, against = false }: { of: Message[]; against?: boolean } = $props();
</script>

{#if of.length}<span class={{ against }} data-reasons>{of.map(say).join(" ")}</span>{/if}

<style>
  span {
    display: block;
    color: var(--soft);
    font-size: 0.92em;
    text-align: start;
  }
  .against {
    color: var(--loss);
  }
</style>
