<svelte:options namespace="svg" />

<script lang="ts">
  import Drawing from "./Drawing.svelte";
</script>

<Drawing id="yen">
  <circle cx="16" cy="16" r="13.5" fill="#edbf45" />
  <circle cx="16" cy="16" r="10.7" fill="none" stroke="#b3831c" stroke-width=".9" />
  <path
    d="M11.5 9.5L16 16l4.5-6.5M16 16v7.5M12 16.5h8M12 19.8h8"
    fill="none"
    stroke="#5d3f0b"
    stroke-width="1.9"
  />
</Drawing>
<Drawing id="coal">
  <path d="M2.5 21l4-11L17 4l9.5 5.5 3 12L22 28H9z" fill="#34343b" stroke="#8d8f99" />
  <path d="M6.5 10L17 4l9.5 5.5L18 15z" fill="#6a6c78" stroke="none" />
  <path d="M18 15l8.5-5.5 3 12L22 28z" fill="#1d1d22" stroke="none" />
  <path d="M11 10l6-3" stroke="#c9ccd6" />
</Drawing>
<Drawing id="blueprints">
  <path d="M7 6h22.5v21H7z" fill="#2f6fbd" />
  <path d="M12 22.5v-7l4 2.5v-2.5l4 2.5v-8h3v8h2.5v4.5z" fill="none" stroke="#fff" />
  <path d="M2.5 6a2.8 2.5 0 0 1 5.6 0v17c-6-1-6 4-2 4-2 0-3.6-1-3.6-3z" fill="#a8cdf2" />
</Drawing>
<Drawing id="points">
  {#each [0, 72, 144, 216, 288] as turn (turn)}
    <path
      d="M16 17C9 12 9.5 5 13.5 2.5L16 5l2.5-2.5C22.5 5 23 12 16 17z"
      transform="rotate({turn} 16 17)"
      fill="#e2523a"
      stroke-width="1"
    />
  {/each}
  <circle cx="16" cy="17" r="3.4" fill="#f6d36b" stroke-width=".8" />
</Drawing>
<Drawing id="income">
  {#each [25, 20.5, 16] as y (y)}
    <path d="M2.5 {y - 3}v4c0 4.5 17 4.5 17 0v-4" fill="#cf9c2b" />
    <ellipse cx="11" cy={y - 3} rx="8.5" ry="3.2" fill="#f3cd5f" />
  {/each}
  <path d="M24 2.5l6.5 9h-4V27h-5V11.5h-4z" fill="#5da348" />
</Drawing>
<Drawing id="mine">
  <path d="M5 14l2.5-6 5-1L16 3l5 3 4 1.5 2 6.5z" fill="#3c3c44" stroke="#8d8f99" />
  <path d="M2.5 13h27L26 25H6z" fill="#a9713d" />
  <path d="M4 17h24M12 17v8M20 17v8" stroke-width=".8" />
  <circle cx="10" cy="26.5" r="3.3" fill="#aeb4b8" />
  <circle cx="22" cy="26.5" r="3.3" fill="#aeb4b8" />
</Drawing>
<Drawing id="knowledge">
  <path d="M1.5 9v18.5h12l2.5 1.5 2.5-1.5h12V9z" fill="#3f7a5c" />
  <path d="M16 8C13 4.5 8 4.5 4 5.5v19c4-1 9-1 12 2 3-3 8-3 12-2v-19c-4-1-9-1-12 2.5z" fill="#fffef8" />
  <path d="M16 8v18" />
  <path d="M8 9.5v11M12 10.5v7M20 10.5v10M24 9.5v8" stroke="#6b7c96" />
</Drawing>
<Drawing id="star">
  <path d="M16 2.5l4 9 9.8 1-7.3 6.6 2 9.7L16 24l-8.5 4.8 2-9.7-7.3-6.6 9.8-1z" fill="#f3c53d" />
</Drawing>
<Drawing id="contracts">
  <path d="M6 3h20v26H6z" fill="#fbf1d4" />
  <path d="M10 8.5h12M10 12.5h12M10 16.5h6" stroke="#7b6a50" />
  <path d="M18 24l-1.5 7 4.5-2 4.5 2-1.5-7z" fill="#9e2a1c" stroke-width=".8" />
  <circle cx="21" cy="22" r="4.6" fill="#d9452e" />
</Drawing>
<Drawing id="goods">
  <path d="M3 9.5L16 3l13 6.5V23l-13 6.5L3 23z" fill="#c8955a" />
  <path d="M3 9.5L16 3l13 6.5L16 16z" fill="#e8c48c" />
  <path d="M16 16v13.5M9.5 6.3l13 6.5V26" fill="none" />
</Drawing>
<Drawing id="reward">
  <path d="M16 2l12.5 7v14L16 30 3.5 23V9z" fill="#e9bd4b" />
  <path d="M11.5 11.5l9 9M20.5 11.5l-9 9" stroke-width="2.6" />
</Drawing>
<Drawing id="foreign">
  <circle cx="16" cy="16" r="13" fill="#dfe3e6" />
  <path
    d="M3 16h26M5.5 9h21M5.5 23h21M16 3c-8.5 6-8.5 20 0 26 8.5-6 8.5-20 0-26z"
    fill="none"
    stroke="#465262"
    stroke-width="1.5"
  />
</Drawing>
