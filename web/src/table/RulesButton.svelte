<!-- The table's way into the reference, which it tells the set in play. The key is "?". -->
<script lang="ts">
  import { narrow } from "../ui/settings.svelte";
  import { getTable } from "./state.svelte";
  import { t } from "../text/text.svelte";
  import BarButton from "../ui/BarButton.svelte";
  import { rulebook } from "../ui/rulebook.svelte";

  const table = getTable();

  $effect(() => {
    // A lesson has no options, and its reference is for the reader's own box.
    [rulebook.set, rulebook.options] = [table.view.options ? table.set : null, table.view.options];
    return () => ([rulebook.set, rulebook.options] = [null, undefined]);
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "?" || (event.target as Element).closest("input, textarea, select, dialog")) return;
    event.preventDefault();
    rulebook.at = document.querySelector<HTMLElement>("[data-refusal]")?.dataset.refusal ?? "";
  }
</script>

<svelte:window {onkeydown} />

<!-- A phone's bar is full: there the way leads through Help. -->
{#if !narrow.current}
  <BarButton
    icon="knowledge"
    label={t("learn-rules")}
    data-do="rules"
    aria-keyshortcuts="?"
    onclick={() => (rulebook.at = "")}
  />
{/if}
