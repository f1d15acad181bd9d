<script lang="ts">
  import { t } from "../../text/text.svelte";
  import { getTable } from "../state.svelte";
  import ActionSlot from "./ActionSlot.svelte";
  import Consolidate from "./Consolidate.svelte";
  import WaitingRows from "./WaitingRows.svelte";

  const table = getTable();
</script>

<section class="board" aria-label={t("table-slots")}>
  {#each table.position.slots as slot, index (index)}
    <ActionSlot {slot} number={index + 1} />
  {/each}
  <Consolidate />
  <WaitingRows />
</section>

<style>
  section {
    display: grid;
    grid-template: repeat(5, 1fr) auto auto / minmax(0, 1fr);
    gap: 0.35rem;
    min-height: 100%;
    padding: 0.4rem;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    section {
      gap: 0.3rem;
      padding: 0.3rem;
    }
    @container part (width > 29rem) {
      section {
        grid-template: repeat(3, 1fr) auto / repeat(2, minmax(0, 1fr));
      }
    }
  }
</style>
