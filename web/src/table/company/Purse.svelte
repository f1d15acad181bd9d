<!-- The company's name, points, means and workers. -->
<script lang="ts">
  import type { Company } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import { list, number, t } from "../../text/text.svelte";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";

  let { company }: { company: Company } = $props();
  const table = getTable();
  const workers = $derived(list(company.workers.map((colour) => t(`colour-${colour}`))) || t("list-none"));
  const outlook = $derived(table.scene.consolidations[company.seat - 1]);
</script>

<header>
  <Icon name="crest-{table.colour(company.seat)}" size="1.4rem" />
  <h2>{table.name(company.seat)}</h2>
  {#if company.seat !== table.home}
    <button
      data-do="my-board"
      aria-label={t("table-company-back")}
      title={t("table-company-back")}
      onclick={() => (table.visiting = null)}
    >
      <Icon name="close" />
    </button>
  {/if}
</header>
<div class="purse">
  {#each ["yen", "points", "coal", "blueprints"] as const as name (name)}
    <Piece
      id="purse:{name}"
      class="means"
      label={t(`amount-${name}`, { count: company[name] })}
      about={() => [
        name === "points"
          ? t("table-company-final", { count: table.scene.final_scores[company.seat - 1].total })
          : t(`about-${name}`, { count: table.set.prices.advance }),
      ]}
    >
      <Icon {name} size="1.65rem" />
      {#key company[name]}<b>{number(company[name])}</b>{/key}
    </Piece>
  {/each}
  <Piece
    id="purse:workers"
    class="crew"
    label={t("table-workers-held", { workers })}
    about={() => [
      t("table-wages", { yen: outlook.wages, count: outlook.colours - outlook.unpaid }),
      outlook.points_lost > 0 && t("table-unpaid", { count: outlook.points_lost }),
      outlook.reach ? t("table-reach", { multiplier: outlook.reach }) : t("table-no-reach"),
    ]}
  >
    {#each { length: company.most_workers }, place}
      {const colour = $derived(company.workers[place])}
      <span class={{ vacant: !colour }}>
        <Icon name={colour ? `worker-${colour}` : "worker"} size="1.9rem" />
      </span>
    {/each}
  </Piece>
</div>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    height: 2.1rem;
    padding: 0 0.6rem;
    border-radius: 0.3rem 0 0;
    background: var(--company);
    color: #fff;
  }
  h2 {
    flex: 1;
    overflow: hidden;
    font-size: 1.05rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  header button {
    padding: 0.3rem;
    line-height: 1;
  }
  .purse {
    display: grid;
    flex: 1;
    grid-template: 1fr 1fr 1.25fr / 1.45fr 1fr;
    gap: 0.15rem;
    padding: 0.35rem 0.45rem 0.45rem;
  }
  .purse :global(.means) {
    justify-content: start;
    gap: 0.35rem;
    padding-left: 0.2rem;
    font-size: 1.25rem;
  }
  b {
    font-weight: 800;
    animation: count 0.35s ease-out;
  }
  .purse :global(.crew) {
    grid-column: 1 / -1;
    justify-content: space-evenly;
    background: var(--paper-deep);
    box-shadow: inset 0 0.06rem 0.2rem var(--shadow);
  }
  .vacant {
    opacity: 0.2;
  }
  @keyframes count {
    from {
      scale: 1.25;
    }
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .purse {
      grid-template: 2.2rem 2.4rem / 1.7fr 1.1fr 1fr 1fr;
    }
  }
</style>
