<!-- The printed name of a part of a board, marked when its numbers are stand-ins, and how to read it. -->
<script lang="ts">
  import StandIn from "./StandIn.svelte";

  let { text, note, origin }: { text: string; note?: string; origin?: string } = $props();
</script>

<div>
  <h2 class="caption">{text} <StandIn {origin} /></h2>
  {#if note}<span>{note}</span>{/if}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.4rem;
  }
  span {
    color: var(--soft);
    font-size: 0.66rem;
    line-height: 1.2;
  }
</style>
