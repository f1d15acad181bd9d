<!-- The guide's next touch, in words, for whoever does not spot the red ring. -->
<script lang="ts">
  import type { Offer } from "../api/types";
  import { getTable } from "../table/state.svelte";
  import { label, t } from "../text/text.svelte";

  let { next }: { next: Offer | "confirm" } = $props();
  const table = getTable();

  const text = $derived.by(() => {
    if (next === "confirm") return t("guide-confirm");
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

<p data-guide><i></i>{text}</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.45em;
    color: var(--loss);
    font-size: 0.92em;
    font-weight: 650;
  }
  i {
    flex: none;
    width: 0.9em;
    height: 0.9em;
    border: 0.17em solid #e8341c;
    border-radius: 0.25em;
  }
</style>
