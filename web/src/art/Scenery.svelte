<!-- The print's scenery, each motif drawn around its own foot, for the map and the home page. -->
<svelte:options namespace="svg" />

<script lang="ts">
  const SCALES = [
    [14, -7],
    [0, 0],
    [28, 0],
    [14, 7],
    [0, 14],
    [28, 14],
    [14, 21],
  ];
  const CLAWS = [
    [62, -88, -25],
    [76, -94, -5],
    [90, -94, 15],
    [103, -88, 35],
    [112, -78, 60],
    [114, -66, 90],
    [96, -76, 50],
    [82, -80, 15],
  ];
  const SPRAY = [
    [130, -84],
    [136, -70],
    [124, -98],
    [142, -88],
    [128, -56],
    [112, -106],
    [146, -60],
  ];
</script>

<defs>
  <pattern id="seigaiha" width="28" height="14" patternUnits="userSpaceOnUse">
    {#each SCALES as [cx, cy] (`${cx} ${cy}`)}
      {#each [14, 10, 6] as r (r)}
        <circle {cx} cy={cy + 7} {r} fill="var(--sea-deep)" stroke="var(--foam)" stroke-width=".8" />
      {/each}
    {/each}
  </pattern>
  <linearGradient id="bokashi" x2="0" y2="1">
    <stop stop-color="var(--sky)" />
    <stop offset=".1" stop-color="var(--sky)" />
    <stop offset=".3" stop-color="var(--sea-high)" />
    <stop offset=".62" stop-color="var(--sea)" />
    <stop offset="1" stop-color="var(--sea-deep)" />
  </linearGradient>
  <g id="fuji" stroke="var(--outline)" stroke-width=".8" stroke-linejoin="round">
    <path d="M-24 0C-14-5-8-13-4.5-23h9C8-13 14-5 24 0q-24 4-48 0z" fill="#41699b" />
    <path
      d="M-4.5-23h9q1.7 5 5 10.5L5.5-15 4-10.5 1-15l-3 5-1.5-5-6 2.5q3.3-5.5 5-10.5z"
      fill="#fffef8"
      stroke-width=".5"
    />
  </g>
  <g id="hill" stroke="var(--outline)" stroke-width=".7" stroke-linejoin="round" stroke-linecap="round">
    <path d="M-1 0Q3-3 5-8q3 6 7 8" fill="#8fa98a" />
    <path d="M-11 1Q-5-4-2.5-12 1-3 7 1" fill="#6d917f" />
    <path d="M-2.5-10l-1 5 1.5 3" fill="none" stroke-width=".5" />
  </g>
  <g id="pine-tree" stroke="var(--outline)" stroke-width=".5">
    <path d="M0 2q2-4-.5-9" fill="none" stroke="#5b3b24" stroke-width="1.4" />
    <path d="M-4-7a4 3.3 0 0 1 8 0zM-7-3a3.5 2.8 0 0 1 7 0zM1-4a3.2 2.6 0 0 1 6.4 0z" fill="#3f7050" />
  </g>
  <path
    id="mist"
    d="M8 0h92a6 6 0 0 1 0 12H78a3 3 0 0 0 0 6h52a6 6 0 0 1 0 12H38a6 6 0 0 1 0-12h10a3 3 0 0 0 0-6H8A6 6 0 0 1 8 0z"
    fill="var(--foam)"
  />
  <g id="crane" stroke="var(--outline)" stroke-width=".6" stroke-linejoin="round" stroke-linecap="round">
    <path d="M-6 1l-13 4M-6 2l-12 5" />
    <path d="M0 0l6 12-5-1-3 2-1-4-3 1z" fill="#e4dfd2" />
    <path d="M-9 1Q-2-4 5-2l11-3 1 1.5L6 1Q-2 5-9 1z" fill="#fffef8" />
    <path d="M3-1Q4-11-9-17l1 4-3 0 3 3.5-3 .5 3 3-2 1 4 5z" fill="#fffef8" />
    <path d="M9-2.3l6-1.9M17-4.5l5-.5M-9 1l3-.5" stroke-width="1.3" />
    <circle cx="16.3" cy="-4.9" r="1.1" fill="#d5312b" stroke="none" />
  </g>
  <g id="junk" stroke="var(--outline)" stroke-width=".7" stroke-linejoin="round">
    <path d="M0-4v-24M-8-26H9q3 9 0 18H-8q3-9 0-18z" fill="#fbf3dc" />
    <path d="M-3-26q3 9 0 18M4-26q3 9 0 18" fill="none" stroke-width=".4" />
    <path d="M-15-8q3 3 9 3H8q6 0 10-4L11 1h-22z" fill="#a9713d" />
    <path d="M-20 3q5-3 10 0t10 0 10 0 10 0" fill="none" stroke="var(--foam)" stroke-width="1" />
  </g>
  <g id="steamer" stroke="var(--outline)" stroke-width=".7" stroke-linejoin="round">
    <path
      d="M1-24c-3-8-10-4-14-8s-12-2-13 1c4 3 9 1 13 4s10 4 14 3z"
      fill="var(--foam)"
      stroke="none"
      opacity=".8"
    />
    <path d="M-15-6v-16M16-6v-19M-25-8l10-14M16-25l14 15" fill="none" />
    <path d="M-1-22h5v14h-5z" fill="#c8402a" />
    <path d="M-11-12h22v6h-22z" fill="#fbf3dc" />
    <path d="M-26-8l26 2 30-4-8 11h-44z" fill="#33303a" />
    <path d="M-7 1a7 8 0 0 1 14 0z" fill="#e3b341" />
    <path d="M-35 3q5-3 10 0t10 0 10 0 10 0 10 0 10 0" fill="none" stroke="var(--foam)" stroke-width="1" />
  </g>
  <g id="wave" stroke="#12284a" stroke-width=".9" stroke-linejoin="round">
    <path d="M-30 0C10-10 24-44 46-72c20-24 58-22 66 4-14-10-34-4-34 18 0 30 44 44 100 50z" fill="#1d467c" />
    <path
      d="M0 0C26-16 36-46 56-68M24 0C42-16 44-44 66-68M50 0C58-16 50-42 72-64M84 0C66-14 62-34 70-52"
      fill="none"
      stroke="#7fb0cc"
      stroke-width="3"
      stroke-linecap="round"
    />
    <path
      d="M20-34C32-54 44-84 72-91c24-5 42 9 42 28-6-8-12-9-17-8-6-4-12-2-16 3-3-6-9-5-12 1-4-5-11-2-11 5-6-3-12 2-11 9-7-2-12 4-11 11-7-1-12 3-16 8z"
      fill="var(--foam)"
    />
    {#each CLAWS as [x, y, turn] (turn + x)}
      <path
        d="M-8 5C-6-5 6-8 13 0 9-2 7-1 6 0q5 1 5 6C8 3 5 3 3 4q3 2 2 6C2 6-3 5-8 5"
        transform="translate({x} {y}) rotate({turn})"
        fill="var(--foam)"
        stroke-width=".6"
      />
    {/each}
    {#each SPRAY as [cx, cy], index (index)}
      <circle {cx} {cy} r={1.2 + (index % 3) * 0.5} fill="var(--foam)" stroke="none" />
    {/each}
  </g>
</defs>
