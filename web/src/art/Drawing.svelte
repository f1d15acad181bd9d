<!-- A piece on a 32-unit block, with the print's ink line. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Snippet } from "svelte";

  let { id, children }: { id: string; children: Snippet } = $props();
</script>

<symbol {id} viewBox="0 0 32 32">
  <g stroke="#28211d" stroke-width="1.2" stroke-linejoin="round" stroke-linecap="round">
    {@render children()}
  </g>
</symbol>
