<!-- Where online play would be. -->
<script lang="ts">
  import { t } from "../text/text.svelte";
  import Page from "../ui/Page.svelte";
</script>

<Page title={t("online-play")}>
  <section class="board" data-no-online>
    <h2>{t("online-play")}</h2>
    {#each t("site-no-online").split("\n") as line (line)}<p>{line}</p>{/each}
    <a class="button primary" href="/new">{t("home-new")}</a>
  </section>
</Page>

<style>
  section {
    display: grid;
    justify-items: start;
    gap: 0.7rem;
    padding: 1rem;
  }
</style>
