<!-- The set's name, its tables one at a time, and saving. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { here, rename } from "../../ui/router.svelte";
  import { Refused } from "../../api/client";
  import { GOODS, type ComponentSet, type Good } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import { t, useNames } from "../../text/text.svelte";
  import Confirm from "../Confirm.svelte";
  import OriginMark from "../OriginMark.svelte";
  import type { Capacities, SavedSet, TableName } from "../types";
  import { sameNumbers, type Path } from "./drafts";
  import { Editing, setEditing } from "./editing.svelte";
  import Faults from "./Faults.svelte";
  import Labels from "./Labels.svelte";
  import SaveBar from "./SaveBar.svelte";
  import Summary from "./Summary.svelte";
  import { TABLES, tableKey } from "./tables";

  let props: { saved: SavedSet; standard: ComponentSet; capacities: Capacities } = $props();
  const editing = setEditing(untrack(() => new Editing(props.saved, props.standard, props.capacities)));
  const NAMES = Object.keys(TABLES) as TableName[];
  let table = $state(NAMES.find((name) => `#${name}` === here().hash) ?? NAMES[0]);
  let finishing = $state(here().hash === "#summary");
  let resetting = $state(false);
  let board = $state<HTMLElement>();
  const Fields = $derived(TABLES[table].fields);
  const next = $derived(NAMES[NAMES.indexOf(table) + 1]);
  const done = $derived(NAMES.filter((name) => editing.set[name].source === "box").length);
  useNames(() => editing.set);
  const changed = (name: TableName) => !sameNumbers(name, editing.set, editing.standard);

  $effect(() => rename(`/box/sets/${editing.saved.id}#${finishing ? "summary" : table}`));
  $effect(() => {
    void editing.set;
    editing.keep();
    // A server that is away is reported on saving, not at every key.
    const check = () => editing.check().catch((error) => error instanceof Refused || Promise.reject(error));
    const timer = setTimeout(check, 350);
    return () => clearTimeout(timer);
  });

  async function open(name?: TableName) {
    [table, finishing] = [name ?? table, !name];
    await tick();
    const { top } = board!.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) board!.scrollIntoView();
    board!.focus({ preventScroll: true });
  }

  function confirmAndGoOn() {
    editing.draft[table].source = "box";
    void open(next);
  }

  /** Names and notes are entered beside their pieces. */
  function tableOf([first, id]: Path): TableName | undefined {
    if (first !== "names" && first !== "notes") return NAMES.find((name) => name === first);
    const key = String(id);
    if (key in TABLES) return key as TableName;
    if (key.startsWith("achievement")) return "achievements";
    return /-\d/.test(key)
      ? "factories"
      : /\d/.test(key)
        ? "contracts"
        : GOODS.includes(key as Good)
          ? "levels"
          : "regions";
  }

  async function showFault() {
    [table, finishing] = [tableOf(editing.faults[0]?.path ?? []) ?? table, false];
    await tick();
    const find = (what: string) => document.querySelector<HTMLElement>(what);
    const place = find("[aria-invalid=true]") ?? find("[data-fault]");
    place?.scrollIntoView({ block: "center" });
    place?.focus({ preventScroll: true });
  }
</script>

<div class="bench">
  <div class="name">
    <a class="thumb-sized" href="/box"><Icon name="back" />{t("box-title")}</a>
    <label>
      <b>{t("box-name")}</b>
      <input
        type="text"
        name="id"
        aria-invalid={editing.faultsIn(["id"]).length > 0}
        aria-describedby={editing.faultsIn(["id"]).length ? "fault-id" : undefined}
        bind:value={editing.draft.id}
      />
    </label>
    <label class="done" data-done={done}>
      <progress value={done} max={NAMES.length}></progress>{t("box-done", { done, count: NAMES.length })}
    </label>
    <Faults paths={[["id"]]} />
  </div>

  <nav aria-label={t("box-tables")}>
    {#each NAMES as name (name)}
      <button data-open={name} aria-current={name === table && !finishing} onclick={() => open(name)}>
        <Icon name={TABLES[name].icon} colour="vermilion" size="1.4rem" />
        <span>{t(tableKey(name))}</span>
        {#if editing.faultsIn([name]).length}
          <span class="wrong" role="img" aria-label={t("box-wrong")}><Icon name="warning" /></span>
        {:else}
          <OriginMark origin={editing.set[name].source} brief />
        {/if}
      </button>
    {/each}
    <button data-open="summary" aria-current={finishing} onclick={() => open()}>
      <Icon name="check" size="1.4rem" /><span>{t("box-summary")}</span>
    </button>
  </nav>

  <section class="board" tabindex="-1" bind:this={board} data-editing={finishing ? "summary" : table}>
    {#if finishing}
      <h2>{t("box-summary")}</h2>
      <p>{t("box-summary-about")}</p>
      <Summary onopen={open} />
    {:else}
      <header>
        <h2>{t(tableKey(table))}</h2>
        <OriginMark origin={editing.set[table].source} />
        {#if changed(table)}<small data-changed>{t("box-changed")}</small>{/if}
      </header>
      <p>{t(`${tableKey(table)}-about`)}</p>
      <label>
        <input
          type="checkbox"
          name="from-box"
          checked={editing.draft[table].source === "box"}
          onchange={(event) =>
            (editing.draft[table].source = event.currentTarget.checked ? "box" : "stand-in")}
        />
        {t("box-from-box")}
      </label>
      <div class="cards">
        {#key table}<Fields /><Labels id={table} />{/key}
      </div>
      <footer>
        {#if changed(table)}
          <button class="button" data-do="reset" onclick={() => (resetting = true)}>
            <Icon name="undo" />{t("box-reset")}
          </button>
        {/if}
        <button class="button" data-do="next" onclick={() => open(next)}>{t("box-later")}</button>
        <button class="button primary" data-do="matches" onclick={confirmAndGoOn}>
          {t("box-matches")}<Icon name="next" />
        </button>
      </footer>
    {/if}
  </section>
</div>
<SaveBar onfault={showFault} />
{#if resetting}
  <Confirm
    topic="box-reset"
    name={t(tableKey(table))}
    yes={t("box-reset")}
    onyes={() => editing.reset(table)}
    onclose={() => (resetting = false)}
  />
{/if}

<style>
  .bench {
    display: grid;
    grid-template: "name name" auto "nav table" auto / 12rem minmax(0, 1fr);
    align-items: start;
    gap: 0.7rem;
  }
  .name {
    display: flex;
    flex-wrap: wrap;
    grid-area: name;
    align-items: center;
    gap: 0.4rem 0.7rem;
  }
  .name a {
    width: 12rem;
    color: var(--ink);
    font-weight: 650;
  }
  .name label {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6rem;
    min-width: 14rem;
    white-space: nowrap;
  }
  .name .done {
    flex: none;
    min-width: 0;
    font-size: 0.85rem;
  }
  progress {
    width: 6rem;
  }
  section:focus {
    outline: 0;
  }
  .name input {
    flex: 1;
    width: 0;
  }
  nav {
    position: sticky;
    top: 0.5rem;
    display: grid;
    grid-area: nav;
    gap: 0.15rem;
  }
  nav button {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 2.1rem;
    padding: 0 0.45rem;
    border: 1px solid var(--line);
    border-radius: 0.45rem;
    background: var(--paper);
    font-size: 0.88rem;
    font-weight: 600;
    text-align: start;
  }
  nav span:first-of-type {
    flex: 1;
  }
  nav [aria-current="true"] {
    border-color: var(--vermilion);
    background: var(--card);
    box-shadow: 0 0 0 1px var(--vermilion);
    font-weight: 800;
  }
  .wrong {
    display: flex;
    color: var(--loss);
  }
  section {
    display: grid;
    grid-area: table;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    padding: 0.9rem;
    scroll-margin: 0.5rem;
  }
  header,
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  h2 {
    font-size: 1.35rem;
  }
  p,
  small {
    color: var(--soft);
    font-size: 0.88rem;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 0.6rem;
  }
  footer {
    justify-content: end;
    font-size: 0.9rem;
  }
  section label {
    display: flex;
    justify-self: start;
    margin: -0.5rem 0;
    font-size: 0.9rem;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.75rem;
    font-weight: 700;
  }
  section input {
    flex: none;
    width: 1.3rem;
    height: 1.3rem;
    margin: 0;
  }
  @media (max-width: 899px) {
    .bench {
      grid-template: "name" "nav" "table" / minmax(0, 1fr);
    }
    nav {
      position: static;
      grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
      gap: 0.25rem;
    }
    nav button {
      gap: 0.2rem;
      min-height: 2.6rem;
      padding: 0 0.25rem;
      font-size: 0.74rem;
      line-height: 1.15;
    }
    nav :global(.icon) {
      width: 1.1rem;
    }
    section {
      padding: 0.7rem 0.6rem;
    }
  }
</style>
