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
    branches: "M6 4v16M6 14c0-5 12-2 12-8M15 8l3-3 3 3",
    save: "M5 4h11l3 3v13H5zM8 4v5h7V4M8 20v-6h8v6",
    download: "M12 4v11M7 11l5 5 5-5M4 20h16",
    upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
    pencil: "M4 20l1-5L16 4l4 4L9 19z",
    trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    warning: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
    help: "M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.5 2.5c-1 .6-1.5 1-1.5 2M12 17.5v.1",
    shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
    skip: "M5 5l7 7-7 7M13 5l7 7-7 7",
    first: "M6 5v14M18 5l-7 7 7 7",
    last: "M18 5v14M6 5l7 7-7 7",
    hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    replay: "M4 12a8 8 0 1 0 3-6.2L4 9M4 4v5h5M11 9.5v5l4-2.5z",
    review: "M3 4v16h18M7 15l4-5 3 3 6-7",
    bot: "M5 9h14v10H5zM12 9V4M9 14h.1M15 14h.1M2 13v2M22 13v2",
    chat: "M4 5h16v11H11l-5 4v-4H4z",
    people: "M9 4a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18.5 15a6 6 0 0 1 3 5",
    link: "M10 14a4 4 0 0 0 6 0l3.5-3.5a4.2 4.2 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3.5 3.5a4.2 4.2 0 0 0 6 6l1-1",
    copy: "M9 9h11v11H9zM5 15H4V4h11v1",
    bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4",
    pause: "M8 5v14M16 5v14",
    flag: "M5 21V4h14l-3 4.5 3 4.5H5",
    timer: "M12 5a8 8 0 1 0 .01 0M12 9v4l2.5 2M9.5 2h5",
    wifi: "M2 9a15 15 0 0 1 20 0M5.5 12.5a10 10 0 0 1 13 0M9 16a5 5 0 0 1 6 0M12 19.5v.1",
    eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
    send: "M21 3L3 10l7 4 4 7zM21 3L10 14",
    phone: "M7 3h10v18H7zM11 17.5h2",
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
