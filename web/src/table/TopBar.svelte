<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../art/Icon.svelte";
  import RulesButton from "./RulesButton.svelte";
  import { t } from "../text/text.svelte";
  import BarButton from "../ui/BarButton.svelte";
  import { getAdditions } from "./additions";
  import RoundTrack from "./RoundTrack.svelte";
  import { getTable } from "./state.svelte";
  import TakeBack from "./turn/TakeBack.svelte";

  let { tools }: { tools?: Snippet } = $props();
  const table = getTable();
  const additions = getAdditions();
</script>

<header>
  <a href="/" data-do="home" aria-label="{t('app-name')}: {t('page-home')}">
    <Icon name="back" size="1.1rem" /><span>{t("app-name")}</span>
  </a>
  <h1>{table.view.title}</h1>
  <RoundTrack />
  <div>
    {@render tools?.()}
    {@render additions?.tools()}
    <TakeBack />
    <BarButton
      icon="chart"
      label={t("table-scores")}
      data-do="scores"
      onclick={() => (table.dialog = "scores")}
    />
    <RulesButton />
    <BarButton
      icon="help"
      bare
      label={t("table-help")}
      data-do="help"
      onclick={() => (table.dialog = "help")}
    />
    <BarButton
      icon="menu"
      bare
      label={t("settings")}
      data-do="settings"
      onclick={() => (table.dialog = "settings")}
    />
  </div>
</header>

<style>
  header {
    display: flex;
    grid-area: top;
    align-items: center;
    gap: 0.8rem;
    margin: 0 calc(-1 * var(--gap));
    padding: 0 0.5rem;
    background: var(--indigo);
    color: var(--on-indigo);
    --link: var(--gold);
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.1rem;
    color: inherit;
    font: 800 1.25rem var(--serif);
    text-decoration: none;
    white-space: nowrap;
  }
  h1 {
    flex: 1;
    overflow: hidden;
    color: #c9cfda;
    font-family: inherit;
    font-size: 0.8rem;
    font-weight: 500;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  div {
    display: flex;
    flex: 1;
    justify-content: end;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    header {
      gap: 0;
      margin-right: calc(-1 * var(--gap) - env(safe-area-inset-right));
      padding: 0 env(safe-area-inset-right) 0 env(safe-area-inset-left);
    }
    a {
      padding: 0.7rem 0.45rem;
    }
    a span {
      display: none;
    }
    div {
      flex: none;
    }
    h1 {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }
</style>
