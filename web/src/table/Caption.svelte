<!-- The printed name of a part of a board, marked when its numbers are stand-ins. -->
<script lang="ts">
  import StandIn from "./StandIn.svelte";

  let { text, origin }: { text: string; origin?: string } = $props();
</script>

<h2 class="caption">{text} <StandIn {origin} /></h2>
