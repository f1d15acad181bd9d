<svelte:options namespace="svg" />

<script lang="ts">
  import Drawing from "./Drawing.svelte";
</script>

<Drawing id="silk">
  <path d="M19 13c7 0 4 8 11 9l-3 8c-8-1-6-8-13-9z" fill="#f4a3b8" />
  <rect x="7" y="6" width="14" height="20" rx="2.5" fill="#dd5c86" />
  <path d="M8 12l12-3M8 16.5l12-3M8 21l12-3M11 24.5l9-2.2" stroke="#fbd5df" />
  <rect x="4" y="2.5" width="20" height="4" rx="1.8" fill="#c9965a" />
  <rect x="4" y="25.5" width="20" height="4" rx="1.8" fill="#c9965a" />
</Drawing>
<Drawing id="paper">
  <path d="M3 8l18-5 7 22-18 5z" fill="#d9cba6" />
  <path d="M7 3h13l6 6v19H7z" fill="#fffef8" />
  <path d="M20 3v6h6z" fill="#e6dcc0" />
  <path d="M21.5 13v11M17 11v9M12.5 8v8" stroke="#4c5f7d" stroke-width="1.6" />
  <rect x="10" y="21" width="4" height="4" fill="#c8402a" stroke="none" />
</Drawing>
<Drawing id="bento">
  <rect x="2" y="6" width="28" height="21" rx="4" fill="#9e2a1c" />
  <rect x="5" y="9" width="12" height="15" rx="1.8" fill="#fffef8" stroke-width=".8" />
  <circle cx="11" cy="16.5" r="2.6" fill="#d63b2c" stroke="none" />
  <rect x="19" y="9" width="8" height="6.5" rx="1.5" fill="#7fb24a" stroke-width=".8" />
  <rect x="19" y="17.5" width="8" height="6.5" rx="1.5" fill="#f5b642" stroke-width=".8" />
</Drawing>
<Drawing id="lens">
  <path d="M19 22l3-3 8 7.5c1 2-1.5 4.5-3.5 3.5z" fill="#8a5a33" />
  <circle cx="13" cy="13" r="11" fill="#d6a73f" />
  <circle cx="13" cy="13" r="8.2" fill="#8fd4ee" stroke-width=".9" />
  <path d="M8 13a5 5 0 0 1 5-5" fill="none" stroke="#fff" stroke-width="2" />
</Drawing>
<Drawing id="clock">
  <path d="M5 27V14a11 11.5 0 0 1 22 0v13z" fill="#7b4a2a" />
  <rect x="2.5" y="26" width="27" height="4" rx="1" fill="#a56d3c" />
  <circle cx="16" cy="14.5" r="8.3" fill="#fffef8" stroke-width=".9" />
  <path d="M16 9v5.5l4 2.3" fill="none" stroke-width="1.7" />
</Drawing>
<Drawing id="bulb">
  <path d="M12 22c0-4-5.5-5-5.5-11a9.5 9.5 0 0 1 19 0c0 6-5.5 7-5.5 11z" fill="#ffdf4d" />
  <path
    d="M14.5 22l-2-10 2.3 1.8L16 11.5l1.2 2.3 2.3-1.8-2 10"
    fill="none"
    stroke="#b5651a"
    stroke-width="1"
  />
  <path d="M10 9.5a6 6 0 0 1 4-4.5" fill="none" stroke="#fff" stroke-width="1.6" />
  <path d="M12 22h8v5.5L17.5 30h-3L12 27.5z" fill="#aeb4b8" />
  <path d="M12 25h8" stroke-width=".8" />
</Drawing>
