<!-- The reference, the aid or the checklist, for the component set that the address names. -->
<script lang="ts">
  import { Refused } from "../api/client";
  import { here, rename } from "../ui/router.svelte";
  import type { ComponentSet } from "../api/types";
  import { listSets, preferredId, setName, STANDARD } from "../play/sets.svelte";
  import Page from "../ui/Page.svelte";
  import { say, t, useNames } from "../text/text.svelte";
  import Aid from "./Aid.svelte";
  import Checklist from "./Checklist.svelte";
  import Reference from "./Reference.svelte";
  import { chosenRules } from "./loading.svelte";

  let { part = "reference" }: { part?: string } = $props();
  const PARTS = { reference: "/rules", aid: "/rules/aid", setup: "/rules/setup" };
  let search = $state(here().search);
  let at = $state(here().hash.slice(1));
  const rules = $derived(chosenRules(search));
  let shown = $state.raw<ComponentSet>();
  $effect(
    () =>
      void rules.then(
        ({ set }) => (shown = set),
        () => {},
      ),
  );
  useNames(() => shown);
  const query = $derived(new URLSearchParams(search));
  const saved = listSets().catch(() => []);

  function choose(id: string) {
    search = `?set=${id}`;
    rename(search);
  }
</script>

<svelte:window onhashchange={() => (at = here().hash.slice(1))} />

<div class="rules">
  <Page title={t(`rules-tab-${part}`)}>
    <nav aria-label={t("learn-rules")}>
      {#each Object.entries(PARTS) as [name, path] (name)}
        <a href={path + search} data-do={name} aria-current={name === part ? "page" : undefined}>
          {t(`rules-tab-${name}`)}
        </a>
      {/each}
    </nav>
    {#await saved then sets}
      {#if sets.length > 1 && !query.has("game")}
        <label>
          {t("rules-choose-set")}
          <select
            data-do="set"
            value={query.get("set") ?? preferredId()}
            onchange={(event) => choose(event.currentTarget.value)}
          >
            {#each sets as { id, name } (id)}<option value={id}>{setName(name)}</option>{/each}
          </select>
        </label>
      {/if}
    {/await}
    {#await rules then { set, options }}
      {#if part === "aid"}
        <Aid {set} {options} />
      {:else if part === "setup"}
        <Checklist {set} />
      {:else}
        <Reference {set} {options} {at} />
      {/if}
    {:catch error}
      <p role="alert">
        {error instanceof Refused ? say(error.said) : t("page-not-loaded")}
        <button class="button" onclick={() => choose(STANDARD)}>{t("rules-use-standard")}</button>
      </p>
    {/await}
  </Page>
</div>

<style>
  nav {
    display: flex;
    border-bottom: 0.2rem solid var(--indigo);
  }
  nav a {
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 2.8rem;
    padding: 0.2rem 0.5rem;
    border-radius: 0.5rem 0.5rem 0 0;
    color: inherit;
    font-weight: 700;
    text-align: center;
    text-decoration: none;
  }
  nav a[aria-current] {
    background: var(--indigo);
    color: var(--on-indigo);
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    font-weight: 650;
  }
  @page {
    size: A4;
    margin: 10mm;
  }
  @media print {
    :global(html:has(.rules)),
    :global(body:has(.rules)) {
      background: none;
      color-scheme: light;
    }
    .rules {
      color: #000;
      --ink: #000;
      --soft: #444;
      --line: #999;
      --paper: #fff;
      --card: #fff;
      --loss: #a82c17;
    }
    nav,
    label,
    .rules > :global(:is(header, footer)),
    .rules :global(.unprinted) {
      display: none;
    }
    .rules :global(main > .column) {
      display: block;
      max-width: none;
      padding: 0;
    }
  }
</style>
