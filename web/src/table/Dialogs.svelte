<!-- The one sheet that lies over the table, if any. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import Icon from "../art/Icon.svelte";
  import ShareButton from "../share/ShareButton.svelte";
  import { t } from "../text/text.svelte";
  import SettingsDialog from "../ui/SettingsDialog.svelte";
  import HelpDialog from "./HelpDialog.svelte";
  import ScoresDialog from "./scores/ScoresDialog.svelte";
  import ScoringDialog from "./scores/ScoringDialog.svelte";
  import { getTable } from "./state.svelte";
  import WasteDialog from "./turn/WasteDialog.svelte";

  let { help, outcome }: { help?: Snippet; outcome?: Snippet } = $props();
  const table = getTable();

  const ended = $derived(table.over && table.view.watching === undefined);
  // A result that is only looked up again is not counted out.
  let endedHere = $state(untrack(() => !table.over));
  $effect(() => {
    if (ended) table.dialog = "scores";
  });

  function editSeats() {
    table.dialog = null;
    table.controller.editSeats?.();
  }

  function dismiss() {
    if (table.recalled) table.recalled = null;
    else table.controller.dismissScoring?.();
  }
</script>

{#if table.scoring}
  {#key table.scoring}<ScoringDialog scoring={table.scoring} onclose={dismiss} />{/key}
{:else if table.dialog === "scores"}
  <ScoresDialog {outcome} celebrate={endedHere} onshown={() => (endedHere = false)} />
{:else if table.dialog === "help"}
  <HelpDialog extra={help} />
{:else if table.dialog === "waste" && table.canConfirm}
  <WasteDialog />
{:else if table.dialog === "settings"}
  <SettingsDialog onclose={() => (table.dialog = null)}>
    {#snippet actions()}
      {#if table.controller.editSeats && !table.over}
        <button class="button" data-do="edit-seats" onclick={editSeats}>
          <Icon name="bot" />{t("seats-edit")}
        </button>
      {/if}
      {#if table.controller.recordUpTo}
        {const { recordUpTo } = $derived(table.controller)}
        <ShareButton kind="game" load={() => recordUpTo!()} />
        <ShareButton kind="position" load={() => recordUpTo!(table.position.turns)} />
      {/if}
      {#if table.controller.record}
        <a class="button" data-do="export" href={table.controller.record} download>
          <Icon name="download" />{t("home-export")}
        </a>
      {/if}
    {/snippet}
  </SettingsDialog>
{/if}
