<!-- Each seat's chance of winning, as one bar. -->
<script lang="ts">
  import Crest from "../art/Crest.svelte";
  import { odds } from "../review/figures";
  import { getTable } from "../table/state.svelte";
  import { t } from "../text/text.svelte";

  let { chances }: { chances: number[] } = $props();
  const table = getTable();
</script>

<div role="group" aria-label={t("review-chances")} data-chance-bar>
  <p class="bar" aria-hidden="true">
    {#each table.seats as { seat, colour } (seat)}<i
        style:flex-grow={chances[seat - 1]}
        style:background="var(--{colour})"
      ></i>{/each}
  </p>
  <p>
    {#each table.seats as { seat, colour, name } (seat)}
      <span>
        <Crest {colour} size="1.1em" /><span class="unseen">{name}</span>
        {odds(chances[seat - 1], table.over)}
      </span>
    {/each}
  </p>
</div>

<style>
  p {
    display: flex;
    justify-content: space-between;
    white-space: nowrap;
  }
  .bar {
    gap: 1px;
    height: 0.6rem;
    margin-bottom: 0.2rem;
    overflow: hidden;
    border-radius: 0.3rem;
  }
  i {
    flex-basis: 0;
    transition: flex-grow 0.3s;
  }
</style>
