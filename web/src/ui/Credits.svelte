<script lang="ts">
  import { t } from "../text/text.svelte";
</script>

<p>{t("credits")} {t("credits-stand-ins")} {t("credits-art")}</p>

<style>
  p {
    color: var(--soft);
    font-size: 0.78rem;
    line-height: 1.5;
  }
</style>
