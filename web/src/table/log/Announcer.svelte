<!-- Tells a screen reader each turn as it is played, and what to do next. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../text/text.svelte";
  import { getTable } from "../state.svelte";
  import { promptKey } from "../turn/prompts";
  import { turnText } from "./sentences";

  const table = getTable();
  const before = untrack(() => table.log.length);
  const recent = $derived(table.log.slice(Math.max(before, table.log.length - 8)));
  const prompt = $derived(
    table.draft ? `${table.name(table.home)}: ${t(promptKey(table))}` : table.over ? t("table-over") : "",
  );
</script>

<div class="unseen" role="log" aria-live="polite" aria-relevant="additions" data-announcer>
  {#each recent as entry (entry.number)}
    <p>
      {turnText(entry, table)}
      {#if entry.events.some((event) => event.kind === "round-ended")}{t("log-round-ended", {
          round: entry.round,
        })}{/if}
    </p>
  {/each}
</div>
<p class="unseen" role="status">{prompt}</p>
