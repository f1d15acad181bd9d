<!-- The crests at the ends of a chart's lines. They step aside for each other. -->
<script lang="ts">
  interface Props {
    ends: { colour: string; y: number; opacity?: number }[];
    x: number;
    /** The lowest that a crest may stand. */
    bottom: number;
  }
  let { ends, x, bottom }: Props = $props();

  const APART = 18;
  const spread = $derived.by(() => {
    let floor = -Infinity;
    return ends
      .toSorted((a, b) => a.y - b.y)
      .map((end, index) => {
        floor = Math.max(end.y, floor + APART);
        return { ...end, y: Math.min(floor, bottom - APART * (ends.length - 1 - index)) };
      });
  });
</script>

{#each spread as { colour, y, opacity } (colour)}
  <g {opacity}>
    <circle cx={x} cy={y} r="8" fill="var(--{colour})" />
    <use href="#crest-{colour}" x={x - 6} y={y - 6} width="12" height="12" color="#fff" />
  </g>
{/each}
