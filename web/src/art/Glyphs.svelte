<!-- Line icons for controls, in the colour of the text. -->
<svelte:options namespace="svg" />

<script lang="ts">
  const GLYPHS = {
    back: "M14 5l-7 7 7 7",
    next: "M9 5l7 7-7 7",
    up: "M5 15l7-7 7 7",
    close: "M6 6l12 12M18 6L6 18",
    check: "M4 13l5 5L20 6",
    undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
    plus: "M12 5v14M5 12h14",
    menu: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0",
    chart: "M5 20v-8M12 20V4M19 20V9",
    list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
    download: "M12 4v11M7 11l5 5 5-5M4 20h16",
    upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
    pencil: "M4 20l1-5L16 4l4 4L9 19z",
    trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    warning: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
    help: "M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.5 2.5c-1 .6-1.5 1-1.5 2M12 17.5v.1",
    shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
    skip: "M5 5l7 7-7 7M13 5l7 7-7 7",
    bot: "M5 9h14v10H5zM12 9V4M9 14h.1M15 14h.1M2 13v2M22 13v2",
  };
</script>

{#each Object.entries(GLYPHS) as [id, d] (id)}
  <symbol {id} viewBox="0 0 24 24">
    <path
      {d}
      fill="none"
      stroke="currentColor"
      stroke-width="2.2"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </symbol>
{/each}
