<!-- Where each company's points come from. -->
<script lang="ts">
  import type { Score } from "../../api/types";
  import Crest from "../../art/Crest.svelte";
  import { label, number, t } from "../../text/text.svelte";
  import { getTable } from "../state.svelte";

  let { scores }: { scores: Score[] } = $props();
  const table = getTable();
  const sources = $derived(
    Object.keys(scores[0].sources).filter((source) => scores.some((score) => score.sources[source])),
  );
</script>

<table class="figures">
  <thead>
    <tr>
      <th>{t("scores-source")}</th>
      {#each scores as { seat } (seat)}
        <th><Crest colour={table.colour(seat)} /><span>{table.name(seat)}</span></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each sources as source (source)}
      <tr>
        <th>{label("source", source)}</th>
        {#each scores as score (score.seat)}<td>{number(score.sources[source] ?? 0)}</td>{/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th>{t("scores-total")}</th>
      {#each scores as { seat, total } (seat)}<td data-total={seat}>{number(total)}</td>{/each}
    </tr>
  </tfoot>
</table>

<style>
  table {
    table-layout: fixed;
  }
  thead th:first-child {
    width: 8.2em;
    color: var(--soft);
    vertical-align: bottom;
  }
  span {
    display: block;
    overflow: hidden;
    font-size: 0.8em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  tfoot :is(th, td) {
    border: 0;
    font-size: 1.15em;
    font-weight: 800;
  }
</style>
