<script lang="ts">
  import { encode } from "uqr";
  import { t } from "../text/text.svelte";

  let { text }: { text: string } = $props();
  const { data, size } = $derived(encode(text, { ecc: "L", border: 3 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={t("online-qr")} shape-rendering="crispEdges" data-qr>
  <rect width={size} height={size} fill="#fff" /><path d={path} fill="#000" />
</svg>

<style>
  svg {
    justify-self: center;
    width: min(100%, 22rem, 48dvh);
  }
</style>
