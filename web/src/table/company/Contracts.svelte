<script lang="ts">
  import type { Company } from "../../api/types";
  import Amounts from "../../art/Amounts.svelte";
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../text/text.svelte";
  import Caption from "../Caption.svelte";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";
  import { contractText } from "../turn/contracts";

  let { company, inert }: { company: Company; inert: boolean } = $props();
  const table = getTable();
  const { entries, source } = $derived(table.set.contracts);
  const count = $derived(Object.keys(entries).length);
</script>

<Caption text={t("table-contracts")} note={t("board-contracts-note")} origin={source} />
<div class={{ many: count > 8 }} style:--across={Math.max(4, Math.ceil(count / 3))}>
  {#each Object.entries(entries) as [id, { needs, gain }] (id)}
    {const done = $derived(company.contracts.includes(id))}
    <Piece
      id="contract:{id}"
      class={["contract", done && "done"]}
      {inert}
      label={t("table-contract", { number: id.slice(1) })}
      about={() => [done && t("table-contract-done"), contractText({ needs, gain })]}
      origin={source}
    >
      <small>{t("board-contract-number", { number: id.slice(1) })}</small>
      {#if done}
        <span class="seal"><Icon name="check" /></span>
      {:else}
        <span class="needs">
          {#each needs as need, index (index)}<b>{need}</b>{/each}
        </span>
        <span class="gain"><Amounts of={gain} /></span>
      {/if}
    </Piece>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 0.22rem;
    font-size: 0.68rem;
  }
  .many {
    font-size: 0.58rem;
  }
  div :global(.contract) {
    flex-direction: column;
    align-items: stretch;
    border: 1px solid var(--line);
    border-radius: 0.2rem;
    background: var(--card);
  }
  div :global(.contract[data-refused]) {
    background: var(--paper-deep);
    color: var(--soft);
    --crate: #cfc8b8;
  }
  small {
    padding-top: 0.15em;
    color: var(--soft);
    font-size: 0.96em;
    line-height: 1;
  }
  .many small {
    display: none;
  }
  div :global(.done) {
    align-items: center;
    background: var(--paper-deep);
  }
  .needs {
    display: flex;
    justify-content: center;
    gap: 1px;
    padding: 0.15em 0.1em 0.25em;
    border-bottom: 1px dashed var(--line);
  }
  /* A crate of goods. */
  b {
    flex: 0 1 1.3em;
    border: 1px solid #7a5124;
    border-radius: 0.15em;
    background: var(--crate, #e8c48c);
    color: #28211d;
    line-height: 1.2;
  }
  .gain {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    justify-content: center;
    min-height: 0;
    overflow: clip;
    letter-spacing: -0.02em;
    --size: 1.15em;
  }
  .seal {
    display: grid;
    place-items: center;
    width: 2.6em;
    height: 2.6em;
    margin: auto;
    border: 0.25em double;
    border-radius: 50%;
    color: var(--loss);
    rotate: -12deg;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    div {
      grid-auto-rows: minmax(4.2rem, 1fr);
      gap: 0.35rem;
      font-size: 0.78rem;
    }
  }
</style>
