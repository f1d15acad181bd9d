<!-- Tells a screen reader each turn as it is played, and what to do next. -->
<script lang="ts">
  import { t } from "../../text/text.svelte";
  import { getTable } from "../state.svelte";
  import { promptKey } from "../turn/prompts";
  import { endsRound } from "./events";
  import { draftText, turnText } from "./sentences";

  const table = getTable();
  // Turns from before the page opened are not news, unless they are taken back and played anew.
  let known = Infinity;
  const recent = $derived.by(() => {
    known = Math.min(known, table.log.length);
    return table.log.slice(Math.max(known, table.log.length - 8));
  });
  const prompt = $derived(
    table.draft ? `${table.name(table.home)}: ${t(promptKey(table))}` : table.over ? t("table-over") : "",
  );
</script>

<div class="unseen" role="log" aria-live="polite" aria-relevant="additions" data-announcer>
  {#each recent as entry (entry.number)}
    <p>
      {turnText(entry, table)}
      {#if endsRound(entry)}{t("log-round-ended", {
          round: entry.round,
        })}{/if}
    </p>
  {/each}
</div>
<p class="unseen" role="status">
  {#if table.draft?.steps.length}{draftText(table.draft, table)}.{/if}
  {prompt}
</p>
