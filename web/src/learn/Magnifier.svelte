<!-- For a room: the ringed corner of a side board, enlarged over the map. -->
<script lang="ts">
  import { tick } from "svelte";
  import { innerHeight, innerWidth } from "svelte/reactivity/window";
  import { getTable } from "../table/state.svelte";
  import { language } from "../text/text.svelte";

  const table = getTable();
  const MARGIN = 48;

  function enlarge(lens: HTMLElement) {
    const part = document.querySelector(`[data-piece="${table.shownHighlights[0]}"]`)?.closest("[data-part]");
    const map = document.querySelector('[data-part="map"]');
    if (!part || !map || part === map || part.matches(".log")) return;
    const rings = [...part.querySelectorAll("[data-highlighted]")].map((ring) =>
      ring.getBoundingClientRect(),
    );
    const [board, room] = [part.getBoundingClientRect(), map.getBoundingClientRect()];
    const left = Math.max(board.left, Math.min(...rings.map((ring) => ring.left)) - 3 * MARGIN);
    const top = Math.max(board.top, Math.min(...rings.map((ring) => ring.top)) - MARGIN);
    const width = Math.min(board.right, Math.max(...rings.map((ring) => ring.right)) + 3 * MARGIN) - left;
    const height = Math.min(board.bottom, Math.max(...rings.map((ring) => ring.bottom)) + MARGIN) - top;
    const scale = Math.min(2.8, (0.94 * room.width) / width, (0.94 * room.height) / height);

    const copy = part.cloneNode(true) as HTMLElement;
    copy.removeAttribute("data-part");
    for (const piece of copy.querySelectorAll("[data-piece]")) piece.removeAttribute("data-piece");
    copy.style.cssText = `width: ${board.width}px; height: ${board.height}px; translate: ${board.left - left}px ${board.top - top}px`;
    lens.style.cssText = `left: ${room.x + (room.width - width) / 2}px; top: ${room.y + (room.height - height) / 2}px; width: ${width}px; height: ${height}px; scale: ${scale}`;
    lens.replaceChildren(copy);
  }

  function follow(lens: HTMLElement) {
    void [table.shownHighlights, table.scene, innerWidth.current, innerHeight.current, language()];
    void tick().then(() => lens.isConnected && enlarge(lens));
    return () => lens.replaceChildren();
  }
</script>

<div data-magnifier aria-hidden="true" inert {@attach follow}></div>

<style>
  div {
    position: fixed;
    z-index: 6;
    overflow: clip;
    border-radius: 0.4rem;
    background: var(--paper);
    box-shadow:
      0 0 0 0.08rem var(--indigo),
      0 0.2rem 0.8rem #0008;
  }
  div:empty {
    display: none;
  }
</style>
