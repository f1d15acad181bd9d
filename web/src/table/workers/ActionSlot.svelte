<script lang="ts">
  import type { Action, Colour, Slot } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import { cap, label, list, number as figure, t } from "../../text/text.svelte";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";
  import { ACTION_ICONS } from "./icons";
  import Key from "./Key.svelte";

  let { slot, number }: { slot: Slot; number: number } = $props();
  const table = getTable();
  const company = $derived(table.position.companies[table.home - 1]);
  const doing = $derived(table.position.action);
  const order = $derived(table.position.slots.flatMap(({ actions }) => actions));
  // Another set may put more actions on a slot than there is room to name.
  const crowded = $derived(slot.actions.length > 2);

  function aboutAction(action: Action) {
    const { prices } = table.set;
    const figures: Partial<Record<Action, Record<string, number>>> = {
      invest: { price: prices.factory },
      machinery: { price: company.machine_price },
      trains: { price: company.train_price, value: company.train_influence },
      ships: { price: company.ship_price, value: company.ship_points },
    };
    return [t(`about-${action}`, { prices: prices.steps.map(figure).join(" / "), ...figures[action] })];
  }
  const aboutWorker = (colour: Colour) => [
    t("table-worker-about", {
      actions: list(slot.actions.map((action) => t(`action-${action}`))),
      wage: table.set.prices.wage,
    }),
    company.workers.includes(colour) && t("table-worker-held"),
  ];
</script>

<div class="slot">
  <div class="workers">
    {#each slot.workers as colour, index (`${index} ${colour}`)}
      <Piece
        id="worker:{number}:{colour}"
        class="worker"
        label={cap(t("table-worker", { colour: t(`colour-${colour}`) }))}
        about={() => aboutWorker(colour)}
      >
        <Icon name="worker-{colour}" size="var(--worker)" />
      </Piece>
    {/each}
  </div>
  <div class={["actions", { crowded }]}>
    {#each slot.actions as action (action)}
      <Piece
        id="action:{action}"
        class={["action", doing === action && "doing"]}
        label={label("action", action)}
        about={() => aboutAction(action)}
      >
        <Icon name={ACTION_ICONS[action]} colour="vermilion" size="1.6em" />
        {#if !crowded}{label("action", action)}{/if}
        <Key digit={order.indexOf(action) + 1} />
      </Piece>
    {/each}
  </div>
</div>

<style>
  .slot {
    display: grid;
    grid-template-columns: 1fr 1.1fr;
    gap: 0.15rem;
    padding: 0.2rem;
    border-radius: 0.5rem;
    background: var(--paper-deep);
    box-shadow: inset 0 0.06rem 0.2rem var(--shadow);
    --worker: 1.9rem;
  }
  .workers {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: center;
  }
  .slot :global(.piece.worker) {
    height: 2.8rem;
    box-shadow: none;
    animation: arrive 0.3s ease-out;
  }
  /* A lit worker stands in a pool of light, which suits its outline better than a frame. */
  .slot :global(.worker[data-lit="next"]) {
    background:
      radial-gradient(50% 15% at 50% 84%, var(--lit) 78%, transparent),
      radial-gradient(closest-side, var(--glow) 60%, transparent);
  }
  .slot :global(.piece.worker[data-picked]) {
    background: var(--card);
    box-shadow: 0 0 0 0.16rem var(--vermilion);
    translate: 0 -0.15rem;
  }
  .actions {
    display: grid;
    gap: 0.25rem;
    min-width: 0;
  }
  .slot :global(.action) {
    justify-content: start;
    gap: 0.2em;
    padding: 0 0.2em;
    font-size: 0.75rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .slot :global(.action[data-lit]) {
    background: var(--card);
  }
  .slot :global(.action[data-refused]) {
    color: var(--soft);
    font-weight: 500;
  }
  .slot :global(.action.doing) {
    background: var(--ink);
    color: var(--paper);
  }
  .actions.crowded {
    grid-auto-flow: row;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  .crowded :global(.piece.action) {
    justify-content: center;
    padding: 0;
  }
  @keyframes arrive {
    from {
      translate: 0 0.5rem;
    }
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .slot {
      grid-template-columns: 1fr 1.3fr;
      gap: 0.3rem;
      padding: 0.25rem;
      --worker: min(2.8rem, 12cqw);
    }
    .slot :global(.piece.worker) {
      height: 2.75rem;
    }
    .actions {
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
      gap: 0.45rem;
    }
    .slot :global(.action) {
      flex-direction: column;
      justify-content: center;
      gap: 0;
      font-size: 0.85rem;
    }
    @container part (height < 23rem) and (width <= 29rem) {
      .slot {
        padding-block: 0.15rem;
        --worker: 2.3rem;
      }
      .slot :global(.piece.worker) {
        height: 2.4rem;
      }
      .slot :global(.action) {
        font-size: 0.8rem;
      }
    }
    @container part (width > 29rem) {
      .slot {
        grid-template-columns: 1fr 1.35fr;
        --worker: min(2.8rem, 6.4cqw);
      }
      .actions {
        gap: 0.3rem;
      }
      .slot :global(.action) {
        padding: 0;
        font-size: min(0.9rem, 2.35cqw);
      }
    }
  }
</style>
