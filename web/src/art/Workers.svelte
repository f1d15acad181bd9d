<!-- A worker's colour carries rules, so each also wears its own symbol. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Drawing from "./Drawing.svelte";

  const BODY =
    "M12 10.5c0 1.5.6 2.5 1.3 3.2C9 14.5 3.5 16.5 3.5 19c0 2 3 2.3 5.7 2L6.5 29c0 1.5 6 2 7 .5L16 27l2.5 2.5c1 1.5 7 1 7-.5l-2.7-8c2.7.3 5.7 0 5.7-2 0-2.5-5.5-4.5-9.8-5.3.7-.7 1.3-1.7 1.3-3.2z";
  const HAT = "M16 1.5l9 6.3q-9 2.6-18 0z";
  const WORKERS = [
    ["black", "#2e2b2e", "#fff", "M16 16.8a3.5 3.5 0 1 0 .01 0z"],
    ["blue", "#2a62c9", "#fff", "M14.7 16.3h2.6V19H20v2.6h-2.7v2.7h-2.6v-2.7H12V19h2.7z"],
    ["grey", "#94979c", "#1d1a1a", "M12.9 17.2h6.2v6.2h-6.2z"],
    ["red", "#d5312b", "#fff", "M16 16l4.3 7.6h-8.6z"],
    ["white", "#fffef8", "#1d1a1a", "M16 15.8l3.9 4.5-3.9 4.5-3.9-4.5z"],
    [
      "yellow",
      "#f8d026",
      "#1d1a1a",
      "M16 15.5l1.3 3.3 3.5.2-2.7 2.2.9 3.4-3-1.9-3 1.9.9-3.4-2.7-2.2 3.5-.2z",
    ],
  ];
</script>

{#each WORKERS as [colour, fill, mark, symbol] (colour)}
  <Drawing id="worker-{colour}">
    <path d={BODY + HAT} fill="none" stroke="#f8f1df" stroke-opacity=".7" stroke-width="2.6" />
    <path d={BODY} {fill} />
    <circle cx="16" cy="10.3" r="3.9" fill="#f6dcb4" stroke-width="1" />
    <path d={HAT} {fill} />
    <path d="M15.5 3.8l-4.6 3.4" stroke="#fff" stroke-opacity=".5" />
    <path d={symbol} fill={mark} stroke="none" />
  </Drawing>
{/each}
<Drawing id="worker"><path d={BODY} fill="#cdb98d" /><path d={HAT} fill="#cdb98d" /></Drawing>
<Drawing id="bag">
  <path
    d="M12 10C5 14 2.5 21 4 26c1 4 23 4 24 0 1.5-5-1-12-8-16l3-7-4.5 1.5L16 2l-2.5 2.5L9 3z"
    fill="#3a5f96"
  />
  <path
    d="M9 21l2-2 2 2-2 2zM19 21l2-2 2 2-2 2zM14 16.5l2-2 2 2-2 2zM14 25l2-2 2 2-2 2z"
    fill="#f4ead3"
    stroke="none"
  />
  <path d="M11 10h10l4 3" fill="none" stroke="#e3b341" stroke-width="2" />
</Drawing>
