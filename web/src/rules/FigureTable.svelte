<script lang="ts">
  import Prose from "./Prose.svelte";
  import type { Figures } from "./tables";

  let { figures, found }: { figures: Figures; found?: string[] } = $props();
</script>

<table class={["figures", { wordy: figures.wordy }]}>
  <caption><Prose text={figures.caption} {found} /></caption>
  {#if figures.head}
    <thead>
      <tr>
        {#each figures.head as cell, index (index)}<th scope="col">{cell}</th>{/each}
      </tr>
    </thead>
  {/if}
  <tbody>
    {#each figures.rows as [first, ...cells], row (row)}
      <tr>
        <th scope="row"><Prose text={first} {found} /></th>
        {#each cells as cell, index (index)}<td><Prose text={cell} {found} /></td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.9em;
  }
  caption {
    padding: 0 0.45em 0.2em;
    font-weight: 750;
    text-align: start;
  }
  thead {
    color: var(--soft);
    font-size: 0.88em;
  }
  table.wordy :is(th, td) {
    text-align: start;
  }
  .wordy tbody th {
    width: 1%;
    white-space: nowrap;
  }
</style>
