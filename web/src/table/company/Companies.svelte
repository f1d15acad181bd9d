<!-- Every company at a glance. Touching one shows its whole board. -->
<script lang="ts">
  import type { Company } from "../../api/types";
  import Amounts from "../../art/Amounts.svelte";
  import Crest from "../../art/Crest.svelte";
  import Icon from "../../art/Icon.svelte";
  import { amountsText } from "../../text/amounts";
  import { list, number, t } from "../../text/text.svelte";
  import { getAdditions } from "../additions";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";

  const table = getTable();
  const additions = getAdditions();
  const means = ({ yen, coal, blueprints }: Company) => ({ yen, coal, blueprints });
  const about = (company: Company) => [
    amountsText(means(company)),
    t("table-workers-held", {
      workers: list(company.workers.map((colour) => t(`colour-${colour}`))) || t("list-none"),
    }),
    !table.over && t("table-company-final", { count: table.scene.final_scores[company.seat - 1].total }),
    t("table-company-about"),
  ];

  function visit(seat: number) {
    table.visiting = table.visiting === seat || seat === table.home ? null : seat;
    table.tab = "company";
  }
</script>

<section aria-label={t("table-companies")}>
  {#each table.position.companies as company (company.seat)}
    {const { seat, points } = $derived(company)}
    {const moving = $derived(seat === table.position.to_move)}
    <div class={["board", { moving }]} style:--company="var(--{table.colour(seat)})">
      <Piece
        id="company:{seat}"
        class="company"
        label={list([
          table.name(seat),
          t("amount-points", { count: points }),
          ...(moving ? [t("table-to-move")] : []),
        ])}
        about={() => about(company)}
        ontouch={() => visit(seat)}
      >
        <span class="name">
          <Crest colour={table.colour(seat)} size="1.15rem" />
          <b>{table.name(seat)}</b>
          {#if table.seats[seat - 1].bot}<span class="bot"><Icon name="bot" size="0.85rem" /></span>{/if}
          {#if table.mine.length === 1 && table.mine[0] === seat}<span class="you">
              {t("table-you")}
            </span>{/if}
        </span>
        <span class="points">
          <Icon name="points" size="0.95rem" /><b data-points={seat}>{number(points)}</b>
          {#if !table.over}<small>→{number(table.scene.final_scores[seat - 1].total)}</small>{/if}
        </span>
        <span class="holdings">
          <span class="means"><Amounts of={means(company)} style="held" /></span>
          <span class="workers">
            {#each company.workers as colour, index (index)}<Icon
                name="worker-{colour}"
                size="0.92rem"
              />{/each}
          </span>
          <span class="plants">
            {#each company.factories as { good, goods } (good)}
              <span class={{ none: !goods }}><Icon name={good} size="1rem" />{goods}</span>
            {/each}
          </span>
        </span>
      </Piece>
      {@render additions?.seat(seat)}
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    gap: 0.3rem;
  }
  .board {
    position: relative;
    display: grid;
    align-content: start;
    border-left: 0.3rem solid var(--company);
  }
  .moving {
    background: var(--card);
    box-shadow:
      0 0 0 0.13rem var(--company),
      var(--raised);
  }
  .board :global(.company) {
    display: grid;
    grid-template: minmax(1.25rem, auto) 1.1rem 1.1rem / minmax(0, 1fr) auto;
    padding: 0.1rem 0.35rem;
    font-size: 0.74rem;
  }
  span {
    display: flex;
    align-items: center;
  }
  .name {
    gap: 0.3rem;
    min-width: 0;
  }
  .name b {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.82rem;
    line-height: 1.15;
    text-align: start;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .you {
    padding: 0 0.35em;
    border-radius: 0.3em;
    background: var(--company);
    color: #fff;
    font-size: 0.66rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .bot,
  small {
    color: var(--soft);
  }
  .points {
    justify-content: end;
    gap: 0.15rem;
  }
  .points b {
    font-size: 1.05rem;
    font-weight: 800;
  }
  small {
    font-size: 0.68rem;
  }
  .holdings {
    display: contents;
  }
  .workers {
    justify-content: end;
  }
  .means :global(.amounts) {
    flex-wrap: nowrap;
  }
  .plants {
    grid-column: span 2;
    gap: 0.45rem;
    font-weight: 700;
  }
  .board:has(:global([data-clock])) .plants {
    gap: 0.15rem;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    section {
      grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
      gap: 0.25rem 0.3rem;
    }
    .board {
      border-left-width: 0.22rem;
      container: card / inline-size;
    }
    .board :global(.company) {
      grid-template: minmax(1.1rem, auto) minmax(1rem, auto) / minmax(0, 1fr) auto;
      padding: 0.05rem 0.25rem 0.1rem 0.2rem;
      font-size: 0.72rem;
    }
    .name {
      gap: 0.2rem;
    }
    .name b {
      font-size: 0.76rem;
    }
    .points b {
      font-size: 0.92rem;
    }
    .holdings {
      display: flex;
      flex-wrap: wrap;
      grid-column: span 2;
      gap: 0 0.3rem;
    }
    .plants {
      gap: 0.15rem;
    }
    .workers {
      order: 1;
      margin-left: auto;
    }
    .workers :global(.icon) {
      margin-inline: -0.09rem;
    }
    .none,
    .bot {
      display: none;
    }
    /* Coal and blueprints are a touch away, on the company's board. */
    @container card (width < 14rem) {
      .means :global(.amounts > :not(:first-child)) {
        display: none;
      }
    }
  }
</style>
