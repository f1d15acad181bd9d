<!-- Fetches the tips only for the game that has them switched on. -->
<script lang="ts">
  import { withText } from "../text/text.svelte";
  import { tipping } from "./tipping.svelte";

  let { game }: { game: string } = $props();
</script>

{#if tipping.game === game}
  {#await withText("tutorial", import("./TipCard.svelte")).catch(() => null) then module}
    {#if module}<module.default />{/if}
  {/await}
{/if}
