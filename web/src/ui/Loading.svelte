<script lang="ts">
  import Warming from "./Warming.svelte";
  import { t } from "../text/text.svelte";
</script>

<main>
  <h1>{t("page-loading")}</h1>
  <Warming />
</main>

<style>
  main {
    display: grid;
    place-content: center;
    gap: 1rem;
    height: 100dvh;
    padding: 1rem;
    text-align: center;
  }
  h1 {
    font-size: 1.3rem;
  }
</style>
