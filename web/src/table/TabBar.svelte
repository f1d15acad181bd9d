<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../text/text.svelte";
  import { getAdditions } from "./additions";
  import { arrangement } from "./arrangement";
  import { getTable } from "./state.svelte";
  import { tabOf, TABS, type Tab } from "./tabs";

  /** `next` are the pieces that carry the turn on. */
  let { current, next }: { current: Tab; next: string[] } = $props();
  const table = getTable();
  const additions = getAdditions();
  const waiting = $derived(next.filter((piece) => !piece.startsWith("tile:")).map(tabOf));
  const tabs = $derived(
    (Object.entries(TABS) as [Tab, string][]).filter(([tab]) => tab !== "map" || arrangement() !== "tablet"),
  );
</script>

<nav class={{ rail: arrangement() === "sideways" }} aria-label={t("table-tabs")}>
  {#each tabs as [tab, icon] (tab)}
    <button
      data-tab={tab}
      aria-pressed={current === tab}
      class={{ waiting: waiting.includes(tab) }}
      onclick={() => (table.tab = tab)}
    >
      <Icon name={icon} size="1.45rem" />{t(`table-tab-${tab}`)}
    </button>
  {/each}
  {@render additions?.tab()}
</nav>

<style>
  nav {
    display: flex;
    grid-area: tabs;
    margin: 0 calc(-1 * var(--gap));
    padding-bottom: env(safe-area-inset-bottom);
    background: var(--indigo);
    color: var(--on-indigo);
    --link: var(--gold);
  }
  button {
    position: relative;
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    height: 3rem;
    outline-offset: -0.2rem;
    font-size: 0.7rem;
    font-weight: 600;
  }
  [aria-pressed="true"] {
    background: #fff2;
    box-shadow: inset 0 0.18rem var(--gold);
  }
  .waiting[aria-pressed="false"]::after {
    content: "";
    position: absolute;
    top: 0.35rem;
    left: 63%;
    width: 0.55rem;
    height: 0.55rem;
    border-radius: 50%;
    background: var(--lit);
  }
  .rail {
    flex-direction: column;
    margin-right: 0;
    padding-left: env(safe-area-inset-left);
  }
  .rail button {
    width: 3.5rem;
    height: auto;
    font-size: 0.66rem;
  }
  .rail [aria-pressed="true"] {
    box-shadow: inset -0.18rem 0 var(--gold);
  }
</style>
