<!-- The top bar's button. It names, and shows the crest of, the player whose turn would go. -->
<script lang="ts">
  import Crest from "../../art/Crest.svelte";
  import { t } from "../../text/text.svelte";
  import BarButton from "../../ui/BarButton.svelte";
  import { getTable } from "../state.svelte";

  const table = getTable();
  const seats = $derived((!table.begun && table.view.canUndo && table.view.undoes) || []);
  const said = $derived.by(() => {
    if (seats.length) return t("undo-turns", { name: table.name(seats[0]), after: seats.length - 1 });
    return t(table.begun ? "undo-step" : "table-undo");
  });
</script>

{#if table.controller.undo}
  <BarButton
    icon="undo"
    label={t("table-undo")}
    aria-label={said}
    title={said}
    data-do="undo"
    disabled={!table.begun && !table.view.canUndo}
    onclick={() => table.takeBack()}
  >
    <span class={{ blank: !seats.length }}><Crest colour={table.colour(seats[0] ?? 1)} size="1.1em" /></span>
  </BarButton>
{/if}

<style>
  span {
    display: flex;
  }
  /* It keeps its room, so that the bar does not shift under the pointer. */
  .blank {
    visibility: hidden;
  }
</style>
