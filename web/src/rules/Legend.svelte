<!-- Whose numbers these are, and what their marks mean. -->
<script lang="ts">
  import type { ComponentSet } from "../api/types";
  import { t } from "../text/text.svelte";
  import Prose from "./Prose.svelte";

  let { set }: { set: ComponentSet } = $props();
  const uses = (source: string) =>
    Object.values(set).some((table) => typeof table === "object" && table.source === source);
</script>

<p data-legend>
  {t("rules-set", { id: set.id })}
  {#if uses("stand-in")}<Prose text={t("rules-mark-stand-in")} />{/if}
  {#if uses("likely")}<Prose text={t("rules-mark-likely")} />{/if}
</p>

<style>
  p {
    font-size: 0.85em;
  }
</style>
