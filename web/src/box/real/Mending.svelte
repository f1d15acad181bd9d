<!-- While a correction is under way: the old line that is due, and what can be done about it. -->
<script lang="ts">
  import type { Schemas } from "../../api/types";
  import TurnSummary from "../../review/TurnSummary.svelte";
  import { getTable } from "../../table/state.svelte";
  import { refusalText } from "../../table/turn/refusals";
  import { t } from "../../text/text.svelte";
  import Confirm from "../Confirm.svelte";

  interface Props {
    correction: Schemas["CorrectionView"];
    busy: boolean;
    onmend: (choice: Schemas["Mend"]["choice"]) => void;
    onadjust: () => void;
  }
  let { correction, busy, onmend, onadjust }: Props = $props();
  const { line, seat, clauses, refusal, turns } = $derived(correction);
  const table = getTable();
  let discarding = $state(false);
</script>

<section role="status" data-mending={refusal ? "illegal" : "open"}>
  <p>
    <b>{t(refusal ? "real-mend-illegal" : line ? "real-mend-again" : "real-mend-draw")}</b>
    {#if seat}<span>{table.name(seat)}</span><TurnSummary {clauses} set={table.set} />{:else if line}<code>
        {line}
      </code>{/if}
    {#if refusal}<span class="why">
        {refusalText(refusal.message, table).replace(/\bP(\d)\b/g, (_, at) => table.name(Number(at)))}
      </span>{/if}
    <span>{t("real-mend-waiting", { count: turns })}</span>
  </p>
  <div>
    {#if refusal}
      <button class="button" data-do="mend-adjust" onclick={onadjust}>{t("real-adjust")}</button>
    {:else if line}
      <button class="button" data-do="keep" disabled={busy} onclick={() => onmend("keep")}>
        {t("real-mend-keep")}
      </button>
    {/if}
    {#if line}
      <button class="button" data-do="skip-line" disabled={busy} onclick={() => onmend("skip")}>
        {t("real-mend-skip")}
      </button>
    {/if}
    <button class="button" data-do="discard" onclick={() => (discarding = true)}>
      {t("real-mend-discard")}
    </button>
    <button class="button" data-do="cancel-correction" disabled={busy} onclick={() => onmend("cancel")}>
      {t("real-mend-cancel")}
    </button>
  </div>
</section>
{#if discarding}
  <Confirm
    topic="real-mend-discard"
    yes={t("real-mend-discard")}
    onyes={() => onmend("discard")}
    onclose={() => (discarding = false)}
  />
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.6rem;
    margin: -0.5rem;
    padding: 0.5rem;
    background: var(--caution);
    font-size: 0.8rem;
  }
  p {
    display: grid;
    flex: 1 1 16rem;
    gap: 0.15rem;
    overflow-wrap: anywhere;
  }
  .why {
    color: var(--loss);
    font-weight: 600;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  .button {
    padding: 0 0.6em;
  }
</style>
