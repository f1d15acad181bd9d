<!-- Where each company's points come from. -->
<script lang="ts">
  import type { Score } from "../../api/types";
  import Crest from "../../art/Crest.svelte";
  import { number, t } from "../../text/text.svelte";
  import { getTable } from "../state.svelte";
  import { scoreRows, type Row } from "./rows";

  /** In the order of the columns. */
  let { scores }: { scores: Score[] } = $props();
  const table = getTable();
  const rows = $derived(scoreRows(table.scene, table.log));
  const you = $derived(table.mine.length === 1 ? table.mine[0] : undefined);
</script>

{#snippet line({ key, name, note, cells }: Row, detail: boolean)}
  <tr class={{ detail }} data-source={key}>
    <th scope="row">
      {name}
      {#if note}<small>{note}</small>{/if}
    </th>
    {#each scores as { seat } (seat)}
      {const { points, sum } = $derived(cells[seat - 1])}
      <td class={{ you: seat === you }} data-seat={seat}>
        <span class="cell">
          {#if sum}<small>{sum}</small>{/if}<span>{number(points)}</span>
        </span>
      </td>
    {/each}
  </tr>
{/snippet}

<table class="figures">
  <thead>
    <tr>
      <th>{t("scores-source")}</th>
      {#each scores as { seat } (seat)}
        <th scope="col" class={{ you: seat === you }}>
          <Crest colour={table.colour(seat)} />
          {#if seat === you}<b data-you={seat}>{t("table-you")}</b>{/if}
          <span class="name">{table.name(seat)}</span>
        </th>
      {/each}
    </tr>
    <tr class="total">
      <th scope="row">{t("scores-total")}</th>
      {#each scores as { seat, total } (seat)}
        <td class={{ you: seat === you }} data-total={seat}>{number(total)}</td>
      {/each}
    </tr>
  </thead>
  {#each rows as row (row.key)}
    <tbody>
      {@render line(row, false)}
      {#each row.parts as part (part.key)}{@render line(part, true)}{/each}
    </tbody>
  {/each}
</table>

<style>
  table {
    table-layout: fixed;
    font-size: 0.85rem;
    line-height: 1.2;
  }
  thead {
    position: sticky;
    top: -1rem;
    background: var(--paper);
  }
  table :is(th, td) {
    padding: 0.22em 0.45em;
    border: 0;
    font-weight: 750;
    text-align: end;
  }
  table tr > :first-child {
    text-align: start;
  }
  thead th:first-child {
    width: 30%;
    vertical-align: bottom;
  }
  tbody {
    border-top: 1px solid var(--line);
  }
  .name {
    display: block;
    max-height: 2.4em;
    overflow: hidden;
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  .total {
    font-size: 1.25em;
  }
  .you {
    background: #e3b34133;
  }
  b {
    font-size: 0.9em;
    vertical-align: middle;
  }
  .detail :is(th, td) {
    padding-block: 0.08em;
    font-weight: 450;
  }
  .detail th {
    padding-left: 1.2em;
  }
  .cell {
    display: flex;
    align-items: baseline;
    justify-content: end;
    gap: 0 0.3em;
  }
  .cell > span {
    min-width: 1.4em;
  }
  small {
    color: var(--soft);
    font-size: 0.82em;
    font-weight: 450;
  }
  @media (max-width: 599px) {
    table {
      font-size: 0.8rem;
    }
    thead {
      top: -0.7rem;
    }
    table :is(th, td) {
      padding-inline: 0.15em;
    }
    thead th:first-child {
      width: 7.6em;
    }
    .name {
      font-size: 0.85em;
      letter-spacing: -0.03em;
    }
    .detail th {
      padding-left: 0.6em;
    }
    .detail :is(th, td) {
      vertical-align: top;
    }
    .cell {
      flex-direction: column-reverse;
      align-items: end;
    }
    th small {
      display: block;
    }
  }
</style>
