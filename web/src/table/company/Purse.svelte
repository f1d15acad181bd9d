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
  {#each ["yen", "points", "blueprints", "coal"] as const as name (name)}
    <Piece
      id="purse:{name}"
      class="means"
      label={t(`amount-${name}`, { count: company[name] })}
      about={() => [
        name === "points"
          ? table.over
            ? t("board-final-score")
            : t("table-company-final", { count: table.scene.final_scores[company.seat - 1].total })
          : t(`about-${name}`, { count: table.set.prices.advance }),
      ]}
    >
      <Icon {name} size="1.35rem" />
      <span class="count"><b>{number(company[name])}</b><small>{t(`board-${name}`)}</small></span>
    </Piece>
  {/each}
  <Piece
    id="purse:workers"
    class="crew"
    label={t("table-workers-held", { workers })}
    about={() =>
      table.over
        ? [t("table-over")]
        : [
            t("table-wages", { yen: outlook.wages, count: outlook.colours - outlook.unpaid }),
            outlook.points_lost > 0 && t("table-unpaid", { count: outlook.points_lost }),
            outlook.reach ? t("table-reach", { multiplier: outlook.reach }) : t("table-no-reach"),
          ]}
  >
    <small class="crew-name">{t("table-workers")}</small>
    {#each { length: company.most_workers }, place}
      {const colour = $derived(company.workers[place])}
      <span class={["place", { vacant: !colour }]}>
        <Icon name={colour ? `worker-${colour}` : "worker"} size="100%" />
      </span>
    {/each}
  </Piece>
</div>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    height: 2rem;
    padding: 0 0.45rem;
    border-radius: 0.3rem 0 0;
    background: var(--company);
    color: #fff;
  }
  h2 {
    flex: 1;
    overflow: hidden;
    font-size: 1rem;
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
    grid-template: 1fr 1fr 1.2fr / auto auto;
    gap: 0.15rem;
    padding: 0.3rem 0.3rem 0.4rem;
  }
  .purse :global(.means) {
    justify-content: start;
    gap: 0.2rem;
  }
  .count {
    display: grid;
    justify-items: start;
  }
  b {
    font-size: 1.02rem;
    font-weight: 800;
  }
  small {
    color: var(--soft);
    font-size: 0.66rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .purse :global(.crew) {
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-content: center;
    padding: 0.1rem 0.2rem;
    background: var(--paper-deep);
  }
  .crew-name {
    width: 100%;
    text-align: start;
  }
  .place {
    display: flex;
    flex: 1 1 0.3rem;
    min-width: 0;
    max-width: 1.9rem;
    aspect-ratio: 1;
  }
  .vacant {
    opacity: 0.2;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    @container part (width <= 29rem) {
      .purse {
        grid-template: 2.3rem auto / repeat(4, auto);
      }
      .crew-name {
        width: auto;
        margin-right: auto;
      }
    }
  }
</style>
