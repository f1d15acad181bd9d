<svelte:options namespace="svg" />

<script lang="ts">
  import Drawing from "./Drawing.svelte";
</script>

<!-- Trains and ships take their company's colour from `color`. -->
<Drawing id="trains">
  <path d="M22.5 13L21 5h7l-1.5 8z" fill="#4a4648" />
  <path d="M13 13a2.5 3 0 0 1 5 0" fill="#e3b341" />
  <path d="M3 7h9v5.5h14.5c3 1 3 8 0 9l4 5H26l-1-3H3z" fill="currentColor" />
  <path d="M1.5 5h12v2.5h-12z" fill="#4a4648" />
  <path d="M5.3 10h4.4v4.5H5.3z" fill="#fdf3cf" stroke-width=".8" />
  <circle cx="8.5" cy="24" r="4.8" fill="#f4ead3" />
  <circle cx="17.2" cy="25.8" r="3" fill="#f4ead3" />
  <circle cx="23.5" cy="25.8" r="3" fill="#f4ead3" />
  <path d="M8.5 24l8.7 1.8h6.3" fill="none" />
</Drawing>
<Drawing id="ships">
  <path d="M15 2v17" />
  <path d="M15 3c7 2 11 8 11 13H15z" fill="currentColor" />
  <path d="M12.5 6C8 8 5.5 12 5 16h7.5z" fill="#fffef8" />
  <path d="M1.5 18.5h29L25 28H6.5z" fill="currentColor" />
  <path d="M10 22.5h.1M16 22.5h.1M22 22.5h.1" stroke="#fdf3cf" stroke-width="2.2" />
</Drawing>
<Drawing id="machines">
  <path
    d="M13.5 2h5l.7 3.7 2 .9 3-2.2 3.5 3.5-2.2 3 .9 2 3.6.6v5l-3.6.7-.9 2 2.2 3-3.5 3.5-3-2.2-2 .9-.7 3.6h-5l-.7-3.6-2-.9-3 2.2-3.5-3.5 2.2-3-.9-2L2 18.5v-5l3.6-.6.9-2-2.2-3 3.5-3.5 3 2.2 2-.9z"
    fill="#9aa7b3"
  />
  <circle cx="16" cy="16" r="5" fill="#e3b341" />
  <circle cx="16" cy="16" r="1.3" fill="#28211d" />
</Drawing>
<Drawing id="factories">
  <path d="M24 5c-3-4-6-1-8-2.5S11 2 11 4s4 2 6 2.5S22 8 24 5z" fill="#e9e4da" stroke-width=".8" />
  <path d="M2.5 29V17l6.5-5v5l6.5-5v5H22l1-10h4.5l2 22z" fill="#b9583a" />
  <path d="M5.5 21h3.5v4H5.5zM12 21h3.5v4H12zM18.5 21H22v4h-3.5z" fill="#fde9a6" stroke-width=".7" />
</Drawing>
<Drawing id="regions">
  <path d="M2.5 7l9-3 9 3 9-3v21l-9 3-9-3-9 3z" fill="#bfd29a" />
  <path d="M11.5 4l9 3v21l-9-3z" fill="#f0d68c" />
  <circle cx="16" cy="15" r="3" fill="#c8402a" stroke-width=".8" />
</Drawing>
<Drawing id="market">
  <path d="M5 13h22v16H5z" fill="#c8955a" />
  <path d="M8 13h5v9H8zM13.5 13h5v9h-5zM19 13h5v9h-5z" fill="#2c5590" stroke-width=".7" />
  <circle cx="16" cy="17.7" r="1.6" fill="#fff" stroke="none" />
  <path d="M8 4h16c1 4 3 6 6.5 7l-1 2.5h-27l-1-2.5C5 10 7 8 8 4z" fill="#6b7480" />
  <path d="M12 5l-2 8M16 5v8M20 5l2 8" stroke-width=".6" />
</Drawing>
<Drawing id="consolidate">
  <rect x="2" y="6" width="28" height="20" rx="2" fill="#f4e3bb" />
  <path d="M2 12.5h28M8 6v20M16 6v20M24 6v20" stroke-width=".9" />
  <rect x="2" y="6" width="28" height="20" rx="2" fill="none" stroke="#8a552b" stroke-width="2.4" />
  <path
    d="M6.5 9.7h3M14.5 10.5h3M22.5 9.7h3M6.5 15.5h3M6.5 22.5h3M14.5 19h3M14.5 22.5h3M22.5 15.5h3M22.5 19h3"
    stroke="#b93822"
    stroke-width="2.8"
  />
</Drawing>
<Drawing id="tile"><rect x="4" y="4" width="24" height="24" rx="5" fill="currentColor" /></Drawing>
