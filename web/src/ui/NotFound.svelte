<script lang="ts">
  import { t } from "../text/text.svelte";
  import Page from "./Page.svelte";

  let { reason }: { reason?: string } = $props();
</script>

<Page title={t("page-not-found")}>
  <section class="board">
    <h2>{t("page-not-found")}</h2>
    <p data-problem>{reason ?? t("page-no-such-address")}</p>
    <a class="button primary" href="/">{t("page-home")}</a>
  </section>
</Page>

<style>
  section {
    display: grid;
    justify-items: start;
    gap: 1rem;
    padding: 1.5rem;
  }
</style>
