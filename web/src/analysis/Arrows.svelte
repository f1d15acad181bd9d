<!-- A study's arrows, from piece to piece. One is drawn while both its ends are in sight. -->
<script lang="ts">
  import { isShown } from "../table/keyboard";

  let { arrows }: { arrows: string[][] } = $props();
  let drawn = $state.raw<number[][]>([]);

  function middleOf(piece: string): number[] {
    const element = [...document.querySelectorAll<HTMLElement>(`[data-piece="${piece}"]`)].find(isShown);
    const box = element?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : [];
  }

  // Pieces move with tabs, scrolling and the window, which have no one event.
  $effect(() => {
    function place() {
      const now = arrows.map((ends) => ends.flatMap(middleOf)).filter((ends) => ends.length === 4);
      if (`${now}` !== `${drawn}`) drawn = now;
    }
    const [first, timer] = [
      requestAnimationFrame(place),
      arrows.length ? setInterval(place, 100) : undefined,
    ];
    return () => (cancelAnimationFrame(first), clearInterval(timer));
  });
</script>

<svg aria-hidden="true">
  <marker
    id="arrowhead"
    viewBox="0 0 4 4"
    refX="3"
    refY="2"
    markerWidth="3.4"
    markerHeight="3.4"
    orient="auto"
  >
    <path d="M0 0l4 2-4 2z" fill="#e8341c" />
  </marker>
  {#each drawn as [x1, y1, x2, y2], index (index)}<line
      {x1}
      {y1}
      {x2}
      {y2}
      marker-end="url(#arrowhead)"
      data-arrow
    />{/each}
</svg>

<style>
  svg {
    position: fixed;
    z-index: 6;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0.85;
    pointer-events: none;
  }
  line {
    stroke: #e8341c;
    stroke-width: 6;
    stroke-linecap: round;
  }
</style>
