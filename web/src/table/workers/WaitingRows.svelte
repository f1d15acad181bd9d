<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { label, list, t } from "../../text/text.svelte";
  import Caption from "../Caption.svelte";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";

  const table = getTable();
  const bag = $derived(Object.entries(table.position.bag));
  const named = (workers: string[]) => list(workers.map((colour) => t(`colour-${colour}`))) || t("list-none");
</script>

<div class="waiting">
  <Caption text={t("table-rows")} />
  <div class="rows">
    {#each table.position.rows as row, index (index)}
      <Piece
        id="row:{index + 1}"
        class="row"
        label={t("table-row", { row: index + 1, workers: named(row) })}
        about={() => [t("table-row-about")]}
      >
        <small>{index + 1}</small>
        {#each { length: table.position.row_size }, place}
          {#if row[place]}<Icon name="worker-{row[place]}" />{:else}<i></i>{/if}
        {/each}
      </Piece>
    {/each}
  </div>
  <Caption text={t("table-bag")} />
  <Piece
    id="bag"
    class="bag"
    label={t("table-bag")}
    about={() => [
      list(bag.map(([colour, count]) => `${label("colour", colour)} ${count}`)),
      t("table-bag-about"),
    ]}
  >
    <Icon name="bag" size="1.9rem" />
    <span class="counts">
      {#each bag as [colour, count] (colour)}
        <span><Icon name="worker-{colour}" size="1.15rem" />{count}</span>
      {/each}
    </span>
  </Piece>
</div>

<style>
  .waiting {
    display: grid;
    grid-auto-flow: column;
    grid-column: 1 / -1;
    grid-template: auto 1fr / 1fr 1.02fr;
    gap: 0.1rem 0.4rem;
    padding: 0 0.15rem;
  }
  .rows {
    display: grid;
    align-content: start;
    gap: 0.1rem;
    --size: 1.35rem;
  }
  .rows :global(.row) {
    justify-content: space-evenly;
    height: 1.5rem;
    background: var(--paper-deep);
  }
  small {
    color: var(--soft);
    font-size: 0.66rem;
  }
  i {
    width: var(--size);
    height: var(--size);
    background: radial-gradient(closest-side, var(--line) 30%, transparent 36%);
  }
  .waiting :global(.bag) {
    flex-direction: column;
    gap: 0.1rem;
    background: var(--paper-deep);
  }
  .counts {
    display: grid;
    grid-template-columns: repeat(2, auto);
    gap: 0.08rem 0.6rem;
    font-size: 0.78rem;
    font-weight: 700;
  }
  .counts span {
    display: flex;
    align-items: center;
    gap: 0.15em;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .waiting {
      grid-template-columns: 1.35fr 1fr;
    }
    .rows {
      grid-template-columns: 1fr 1fr;
      gap: 0.2rem;
      --size: 1.45rem;
    }
    .rows :global(.row) {
      height: 1.75rem;
    }
    .waiting :global(.bag) {
      flex-direction: row;
      gap: 0.6rem;
    }
  }
</style>
