<!-- The final scores, added up source by source. -->
<script lang="ts">
  import Crest from "../../art/Crest.svelte";
  import { number, signed, t } from "../../text/text.svelte";
  import { cue } from "../../ui/sound.svelte";
  import { getTable } from "../state.svelte";
  import { scoreRows } from "./rows";

  let { pace, ondone }: { pace: number; ondone: () => void } = $props();
  const table = getTable();
  const rows = $derived(scoreRows(table.scene, table.log));
  const most = $derived(Math.max(1, ...table.scene.final_scores.map(({ total }) => total)));
  let counted = $state(1);
  const row = $derived(rows[counted - 1]);
  const sum = (seat: number) =>
    rows.slice(0, counted).reduce((all, { cells }) => all + cells[seat - 1].points, 0);

  $effect(() => {
    const isLast = counted >= rows.length;
    cue("count");
    const timer = setTimeout(() => (isLast ? ondone() : counted++), isLast ? 1.6 * pace : pace);
    return () => clearTimeout(timer);
  });
</script>

<div data-counting>
  <h3>{row?.name}</h3>
  {#each table.seats as { seat, name, colour } (seat)}
    <p>
      <Crest {colour} size="1.8rem" /><span>{name}</span>
      <i><i style:width="{(100 * Math.max(0, sum(seat))) / most}%" style:background="var(--{colour})"></i></i>
      <small>{signed(row?.cells[seat - 1].points ?? 0)}</small><b>{number(sum(seat))}</b>
    </p>
  {/each}
  <button class="button" data-do="skip-count" data-first onclick={ondone}>{t("end-skip")}</button>
</div>

<style>
  /* The table behind has the final scores already. */
  :global(dialog:has([data-counting])::backdrop) {
    background: #0b1424 !important;
  }
  div {
    display: grid;
    gap: 0.8rem;
    text-align: center;
  }
  h3 {
    font-size: 1.5rem;
  }
  p {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 3fr 2.2rem 2.6rem;
    align-items: center;
    gap: 0.4rem;
  }
  span {
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  i {
    display: block;
    max-width: 100%;
    height: 1.4rem;
    border-radius: 0.3rem;
    background: var(--paper-deep);
    transition: width 0.5s;
  }
  b {
    font: 800 1.4rem var(--serif);
  }
</style>
