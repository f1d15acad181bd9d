<!-- Shown while the server compiles the rules. -->
<script lang="ts">
  import { IS_SITE } from "../api/host";
  import { server } from "../api/status.svelte";
  import { t } from "../text/text.svelte";
</script>

{#if IS_SITE}
  <!-- The site shows its own progress, on every page. -->
{:else if server.status?.failed}
  <p class="board" role="alert">{t("page-warming-failed")}</p>
{:else if server.status && !server.status.ready}
  <label class="board">
    {t("page-warming")}
    <progress value={server.status.progress.done} max={server.status.progress.total || 1}></progress>
  </label>
{/if}

<style>
  .board {
    display: grid;
    gap: 0.4rem;
    padding: 0.8rem 1rem;
  }
  progress {
    width: 100%;
    accent-color: var(--vermilion);
  }
</style>
