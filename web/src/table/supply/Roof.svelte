<!-- The sawtooth roof and chimney that make a tile a factory. -->
<script lang="ts">
  let { level }: { level: number } = $props();
  const TILES = ["#6f8f4e", "#4a7ba3", "#b9583a"];
</script>

<svg viewBox="0 0 48 10" preserveAspectRatio="none" aria-hidden="true">
  <path d="M0 10V7l12-5v5l12-5v5l12-5v5h3V0h5v7h4v3z" style:fill="var(--roof, {TILES[level - 1]})" />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 100%;
    height: 0.8em;
  }
</style>
