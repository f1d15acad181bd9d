<!-- A number over a person's games, oldest first. -->
<script lang="ts">
  import { number } from "../text/text.svelte";

  let { values, label }: { values: number[]; label: string } = $props();
  let width = $state(300);
  const [low, high] = $derived([Math.min(...values), Math.max(...values)]);
  const points = $derived(
    values.map((value, index) => [
      44 + ((width - 52) * index) / (values.length - 1),
      86 - (76 * (value - low)) / (high - low),
    ]),
  );
</script>

{#if high > low}
  <div bind:clientWidth={width}>
    <svg {width} height="96" role="img" aria-label="{label}: {values.map(number).join(', ')}">
      <path d="M40 10H{width}M40 86H{width}" stroke="var(--line)" />
      <text x="36" y="14">{number(high)}</text><text x="36" y="90">{number(low)}</text>
      <polyline points={points.join(" ")} />
      {#each points as [cx, cy], index (index)}<circle {cx} {cy} r="3" />{/each}
    </svg>
  </div>
{/if}

<style>
  text {
    fill: var(--soft);
    font-size: 0.72rem;
    text-anchor: end;
  }
  polyline {
    fill: none;
    stroke: var(--vermilion);
    stroke-width: 2;
  }
  circle {
    fill: var(--vermilion);
  }
</style>
