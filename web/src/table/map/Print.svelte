<!-- The woodblock print under the pieces. The coastline is simplified from Natural Earth. -->
<script lang="ts">
  import japan from "./japan.json";
  import { place, type Layout } from "./layouts";

  let { layout }: { layout: Layout } = $props();
  const { x, y, turn, scale } = $derived(layout.land);
  const stand = (point: number[], size: number) =>
    `translate(${place(layout, point)}) scale(${size * scale})`;
  const id = $props.id();
</script>

<div>
  <svg viewBox="0 0 {layout.width} {layout.height}" aria-hidden="true">
    <linearGradient id="{id}-fade" x2="0" y2="1">
      <stop offset=".2" stop-color="#000" />
      <stop offset=".75" stop-color="#fff" />
    </linearGradient>
    <mask id="{id}-sea" maskUnits="userSpaceOnUse" x="-600" y="0" width="2000" height="1200">
      <rect x="-600" width="2000" height="100%" fill="url(#{id}-fade)" />
      <rect x="-600" y="100%" width="2000" height="500" fill="#fff" />
    </mask>
    <rect x="-600" y="-500" width="2000" height="502" fill="var(--sky)" />
    <rect x="-600" y="99%" width="2000" height="500" fill="var(--sea-deep)" />
    <rect x="-600" width="2000" height="100%" fill="url(#bokashi)" />
    <rect x="-600" width="2000" height="1200" fill="url(#seigaiha)" opacity=".2" mask="url(#{id}-sea)" />
    <circle cx={layout.sun[0]} cy={layout.sun[1]} r={layout.sun[2]} fill="var(--sun)" />
    <g transform="translate({x} {y}) rotate({turn}) scale({scale})" stroke-linejoin="round">
      {#each japan.shallows as d, depth (depth)}
        <path {d} class="shallows" />
      {/each}
      {#each Object.values(japan.regions) as d (d)}
        <path {d} fill="#12284a" opacity=".55" transform="translate(2 2.5)" />
      {/each}
      {#each Object.entries(japan.regions) as [region, d] (region)}
        <path {d} fill="var(--{region})" stroke="var(--outline)" stroke-width="1.2" />
      {/each}
    </g>
    {#each japan.hills as hill (hill)}<use href="#hill" transform={stand(hill, 1.05)} />{/each}
    {#each japan.pines as pine (pine)}<use href="#pine-tree" transform={stand(pine, 1.1)} />{/each}
    <use href="#fuji" transform={stand(japan.fuji, 1)} />
    {#each layout.scenery as [motif, left, top, size], index (index)}
      <use
        href="#{motif}"
        transform="translate({left} {top}) scale({size})"
        opacity={motif === "mist" ? 0.85 : 1}
      />
    {/each}
  </svg>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    /* Its own layer: a moving piece never repaints the sea. */
    will-change: transform;
  }
  div::after {
    content: "";
    position: absolute;
    inset: -50%;
    background: var(--washi);
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .shallows {
    fill: #a9d2dc;
    fill-opacity: 0.2;
    stroke: var(--foam);
    stroke-opacity: 0.4;
    stroke-width: 0.7;
  }
</style>
