<!-- Every drawing, once. `Icon` shows one by its id. -->
<script lang="ts">
  import Crests from "./Crests.svelte";
  import Glyphs from "./Glyphs.svelte";
  import Goods from "./Goods.svelte";
  import Industry from "./Industry.svelte";
  import Scenery from "./Scenery.svelte";
  import Supplies from "./Supplies.svelte";
  import Workers from "./Workers.svelte";
</script>

<svg class="unseen" aria-hidden="true">
  <Goods /><Workers /><Supplies /><Industry /><Crests /><Glyphs /><Scenery />
</svg>
