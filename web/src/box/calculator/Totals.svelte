<!-- Everybody's points, always in sight. -->
<script lang="ts">
  import Crest from "../../art/Crest.svelte";
  import { number, say, signed, t, type Message } from "../../text/text.svelte";
  import { getSheet } from "./sheet.svelte";

  let { problem, busy, onretry }: { problem: Message | null; busy: boolean; onretry: () => void } = $props();
  const sheet = getSheet();
</script>

<div class="board" role="status" aria-busy={busy} data-totals>
  {#if problem}
    <p>{say(problem)}</p>
    {#if problem.key === "calc-no-answer"}
      <button class="button" data-do="retry" onclick={onretry}>{t("calc-retry")}</button>
    {/if}
  {:else}
    {#each sheet.result?.tallies ?? [] as { seat, regions, ships, after, total } (seat)}
      {const leads = $derived(
        sheet.stage === "end" && sheet.complete && !busy && sheet.result?.winners.includes(seat),
      )}
      <div class={["seat", { leads }]} data-total={seat}>
        <span><Crest colour={sheet.colour(seat)} size="1.1rem" /> {sheet.name(seat)}</span>
        {#if sheet.stage === "end"}
          <span>
            <b>{number(total)}</b>{#if leads}<small data-winner>
                {t("calc-winner")}
              </small>{:else if sheet.missing[seat - 1]?.length}<small data-unfinished>
                {t("calc-unfinished")}
              </small>{/if}
          </span>
        {:else}
          <span>
            <b class="gain">{signed(regions + ships)}</b>
            {#if after !== regions + ships}<small>→ {number(after)}</small>{/if}
          </span>
        {/if}
      </div>
    {/each}
  {/if}
</div>

<style>
  .board {
    position: sticky;
    z-index: 2;
    bottom: 0.4rem;
    display: flex;
    align-items: center;
    gap: 0.2rem;
    min-height: 3.6rem;
    padding: 0.25rem;
    border-color: var(--soft);
    background: var(--card);
  }
  /* A field that takes the focus must not hide behind this bar. */
  :global(html:has([data-totals])) {
    scroll-padding-bottom: 5rem;
  }
  p {
    flex: 1;
    padding: 0 0.5rem;
    color: var(--loss);
    font-size: 0.85rem;
    font-weight: 600;
  }
  .seat {
    display: grid;
    flex: 1 1 0;
    min-width: 0;
    padding: 0.15rem;
    border-radius: 0.4rem;
    font-size: 0.8rem;
    font-weight: 600;
    text-align: center;
  }
  .leads {
    background: var(--caution);
  }
  span {
    font-size: min(1em, 3vw);
    overflow-wrap: anywhere;
  }
  b {
    font-size: 1.25rem;
  }
  small {
    margin-left: 0.2em;
    font-size: 1em;
  }
  .gain {
    color: var(--gain);
  }
</style>
