<!-- The guide's next touch, in words, for whoever does not spot the red ring. -->
<script lang="ts">
  import type { Offer } from "../api/types";
  import { piecesOfStep } from "../table/pieces";
  import { getTable } from "../table/state.svelte";
  import { tabOf } from "../table/tabs";
  import { narrow } from "../ui/settings.svelte";
  import { label, t } from "../text/text.svelte";

  const IN_THE_BAR = ["tile", "climb", "pay"];

  let { next }: { next?: Offer | "confirm" } = $props();
  const table = getTable();

  /** On a phone, the tab where the turn goes on, if another is open. */
  const elsewhere = $derived.by(() => {
    if (!narrow.current || next === "confirm") return undefined;
    // A puzzle has no guide, but any turn begins with a worker or a consolidation.
    if (!next) return table.made.length || table.tab === "workers" ? undefined : "workers";
    const { step } = next;
    if (IN_THE_BAR.includes(step.kind)) return undefined;
    const tab = tabOf(piecesOfStep(step, table.position, table.made)[0]);
    return tab === table.tab ? undefined : tab;
  });

  const text = $derived.by(() => {
    if (!next || next === "confirm") return next && t("guide-confirm");
    const { step } = next;
    const good = step.good ?? table.made.findLast(({ kind }) => kind === "space")?.good;
    const args = {
      action: step.action ? label("action", step.action) : "",
      colour: step.colour ? t(`colour-${step.colour}`) : "",
      track: step.track ? label("track", step.track) : "",
      city: step.city ? t(`city-${step.city}`) : "",
      region: step.region ? t(`region-${step.region}`) : "",
      achievement: step.achievement ? t(`achievement-${step.achievement}`) : "",
      good: good ? t(`good-${good}`) : "",
      count: step.count ?? 0,
      tile: step.tile ?? 0,
      multiplier: step.multiplier ?? 0,
    };
    const picked = step.kind === "take" && table.picked === `action:${step.action}`;
    return t(picked ? "guide-worker" : `guide-${step.kind}`, args);
  });
</script>

{#if elsewhere}
  <button data-guide data-do="lesson-tab" onclick={() => (table.tab = elsewhere)}>
    <i></i>{t("guide-tab", { tab: t(`table-tab-${elsewhere}`) })}
  </button>
{:else if text}
  <p data-guide><i></i>{text}</p>
{/if}

<style>
  [data-guide] {
    display: flex;
    align-items: center;
    gap: 0.45em;
    color: var(--loss);
    font-size: 0.92em;
    font-weight: 650;
  }
  button {
    margin: -0.5em 0;
    padding: 0.5em 0;
    text-decoration: underline;
  }
  i {
    flex: none;
    width: 0.9em;
    height: 0.9em;
    border: 0.17em solid #e8341c;
    border-radius: 0.25em;
  }
</style>
