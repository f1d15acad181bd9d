<!-- The frame of every page but the table. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { choose } from "./settings.svelte";
  import { language, t } from "../text/text.svelte";
  import BarButton from "./BarButton.svelte";
  import Credits from "./Credits.svelte";
  import SettingsDialog from "./SettingsDialog.svelte";

  let { title, hero, children }: { title?: string; hero?: Snippet; children: Snippet } = $props();
  let showSettings = $state(false);
  const other = $derived(language() === "en" ? "ko" : "en");
</script>

<svelte:head><title>{title ? `${title} · ` : ""}{t("app-name")}</title></svelte:head>

<header>
  <a class="thumb-sized" href="/">{t("app-name")}</a>
  <button lang={other} data-do="language" onclick={() => choose("language", other)}>
    {t(`settings-language-${other}`)}
  </button>
  <BarButton icon="menu" label={t("settings")} data-do="settings" onclick={() => (showSettings = true)} />
</header>
<main>
  {#if hero}{@render hero()}{:else}<h1 class="unseen">{title}</h1>{/if}
  <div class="column">{@render children()}</div>
</main>
<footer class="column"><Credits /></footer>
{#if showSettings}<SettingsDialog onclose={() => (showSettings = false)} />{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    height: 2.9rem;
    padding: 0 0.6rem 0 1rem;
    background: var(--indigo);
    color: var(--on-indigo);
    --link: var(--gold);
  }
  a {
    margin-right: auto;
    color: inherit;
    font: 800 1.25rem var(--serif);
    text-decoration: none;
  }
  button {
    padding: 0.7rem 0.6rem;
    font-size: 0.8rem;
    font-weight: 600;
  }
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    max-width: 58rem;
    margin: auto;
    padding: 1.2rem 0.8rem 0;
  }
  footer.column {
    padding-bottom: 1.5rem;
    --soft: var(--ink);
  }
</style>
