<!-- Small choices, repeated under the thumb with their prices, so that nobody hunts for them. -->
<script lang="ts">
  import type { Offer, Step } from "../../api/types";
  import Amounts from "../../art/Amounts.svelte";
  import Icon from "../../art/Icon.svelte";
  import InfluenceTile from "../../art/InfluenceTile.svelte";
  import { label, t } from "../../text/text.svelte";
  import { piecesOfStep } from "../pieces";
  import { getTable } from "../state.svelte";
  import { ACTION_ICONS } from "../workers/icons";

  const table = getTable();
  const IN_TRAY = ["tile", "climb", "pay", "run", "machine", "bump"];
  const offers = $derived(
    table.picked
      ? table.legalFor(table.picked)
      : table.legal.filter(({ step }) => IN_TRAY.includes(step.kind)),
  );
  const good = $derived(table.made.findLast((step) => step.kind === "space")?.good);
  // Each count of goods shows only the tiles that fewer goods do not buy, or else its highest.
  const shown = $derived(
    offers.filter(({ step }) => {
      if (step.kind !== "tile") return true;
      const others = offers.map((offer) => offer.step);
      const cheaper = others.some((other) => other.tile === step.tile && other.count! < step.count!);
      return !cheaper || !others.some((other) => other.count === step.count && other.tile! > step.tile!);
    }),
  );

  function face(step: Step): [icon: string, text: string] {
    if (step.kind === "take" && table.picked?.startsWith("action"))
      return [`worker-${step.colour}`, label("colour", step.colour!)];
    if (step.kind === "take") return [ACTION_ICONS[step.action!], label("action", step.action!)];
    if (step.kind === "climb") return [table.position.action!, t("turn-steps", { count: step.count! })];
    return step.good ? [step.good, label("good", step.good)] : ["machines", t("turn-spare")];
  }
  const ringed = (step: Step) =>
    piecesOfStep(step, table.position, table.made).every((piece) => table.shownHighlights.includes(piece));

  function cost({ step, change }: Offer) {
    if (!change) return {};
    if (step.kind === "climb" || step.kind === "machine") return { yen: change.yen };
    return step.kind === "run" ? change : {};
  }
</script>

{#if shown.length}
  <div>
    {#each shown as offer (offer.number)}
      {const { step } = $derived(offer)}
      {#if step.kind === "tile"}
        <button
          class="button"
          data-choice="tile:{step.tile}:{step.count}"
          data-lit="next"
          data-highlighted={ringed(step) || undefined}
          onpointerenter={() => table.controller.prepare?.(offer.number)}
          onclick={() => table.step(offer)}
        >
          <span class="unseen">
            {t("turn-spend", { tile: step.tile!, count: step.count!, good: t(`good-${good}`) })}
          </span>
          <span aria-hidden="true" class="tile">
            <InfluenceTile colour={table.colour(table.home)} value={step.tile!} />
          </span>
          <span aria-hidden="true" class="price"><Icon name={good!} />−{step.count}</span>
        </button>
      {:else}
        {const [icon, text] = $derived(face(step))}
        <button
          class="button"
          data-choice="{step.kind}:{icon}"
          data-lit="next"
          data-highlighted={ringed(step) || undefined}
          onclick={() => table.step(offer)}
        >
          <Icon name={icon} colour="vermilion" size="1.6em" />
          <span class="words">{text}<Amounts of={cost(offer)} style="change" /></span>
        </button>
      {/if}
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    grid-area: tray;
    gap: 0.35rem;
    font-size: 0.85rem;
  }
  .button {
    gap: 0.3em;
    padding: 0 0.55em;
    border-color: var(--lit);
    box-shadow: 0 0 0 0.07rem var(--lit);
  }
  [data-highlighted] {
    box-shadow: 0 0 0 0.2rem #e8341c;
  }
  .tile {
    width: 1.7rem;
    height: 1.7rem;
    font-size: 1rem;
  }
  .words {
    display: grid;
    justify-items: start;
    line-height: 1.15;
  }
  .words :global(.amounts) {
    flex-wrap: nowrap;
    font-size: 0.85em;
  }
  .price {
    display: flex;
    align-items: center;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    div {
      flex-wrap: wrap;
      margin-bottom: 0.4rem;
    }
    .button {
      flex: 1 1 auto;
      min-height: 2.75rem;
      padding: 0 0.35em;
    }
  }
</style>
