<!-- On the static site: the engine's progress, and what the browser cannot do. -->
<script lang="ts">
  import { server } from "../api/status.svelte";
  import { t } from "../text/text.svelte";
  import { address } from "../ui/router.svelte";
  import { engine } from "./engine.svelte";
  import { announceTab, askToPersist, keepOffline, offline, updateIfAlone } from "./offline.svelte";

  announceTab();
  let dismissed = $state(false);
  const atGame = $derived(address.path.startsWith("/games/"));

  // After the engine, whose files the service worker then finds in the browser's cache.
  $effect(() => void (engine.ready && keepOffline()));
  // Firefox asks the reader, who knows why only once there is a game to keep.
  $effect(() => void (atGame && askToPersist()));
  // The home page holds nothing unsaved.
  $effect(() => {
    if (!offline.waiting || address.path !== "/") return;
    const timer = setInterval(
      () => document.querySelector("dialog[open], [aria-busy=true]") || updateIfAlone(),
      1500,
    );
    return () => clearInterval(timer);
  });
  $effect(() => {
    Object.assign(document.documentElement.dataset, { engine: engine.ready, offline: offline.ready });
  });
</script>

{#if engine.failure}
  <p role="alert">
    {t("site-failed-to-load")}
    <small>{engine.failure.slice(0, 200)}</small>
    <button class="button" onclick={() => location.reload()}>{t("site-reload")}</button>
  </p>
{:else if !engine.ready}
  <label class={{ low: !atGame }}>
    {t("site-loading")}
    {#if server.status?.progress.done}<progress
        value={server.status.progress.done}
        max={server.status.progress.total}
      ></progress>{:else}<progress></progress>{/if}
  </label>
{:else if !engine.stored && !dismissed}
  <p role="alert" data-unstored>
    {t("site-unstored")}
    <button class="button" onclick={() => (dismissed = true)}>{t("ui-close")}</button>
  </p>
{/if}

<style>
  p,
  label {
    position: fixed;
    z-index: 20;
    top: 3.2rem;
    left: 50%;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3rem 0.6rem;
    width: max-content;
    max-width: calc(100vw - 1rem);
    padding: 0.35rem 0.9rem;
    border-radius: 1rem;
    background: var(--caution);
    box-shadow: var(--raised);
    font-size: 0.85rem;
    font-weight: 600;
    translate: -50%;
  }
  label {
    pointer-events: none;
  }
  /* Clear of a page's title. At a table, the buttons are there. */
  .low {
    top: auto;
    bottom: 1rem;
  }
  progress {
    width: 6rem;
    accent-color: var(--vermilion);
  }
  @media print {
    label {
      display: none;
    }
  }
</style>
