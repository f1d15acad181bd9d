<script lang="ts">
  import { t } from "../text/text.svelte";

  let { origin }: { origin?: string } = $props();
</script>

{#if origin === "stand-in"}
  <span role="img" aria-label={t("origin-stand-in")} title={t("table-stand-in")} data-stand-in>※</span>
{/if}

<style>
  span {
    font-family: "Pretendard Variable", sans-serif;
    font-size: max(0.9em, 8px);
    font-weight: 500;
    line-height: 0;
  }
</style>
