<!-- The drills: your own mistakes, and the shipped set. -->
<script lang="ts">
  import { localSeats } from "../text/names";
  import { api, ask, report } from "../api/client";
  import Crest from "../art/Crest.svelte";
  import Icon from "../art/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import { t } from "../text/text.svelte";
  import { asFile, chosenFile } from "../api/files";
  import { SHIPPED } from "../play/sets.svelte";
  import { command } from "../ui/presses.svelte";
  import { openDailyDrill, openNextDrill } from "./practice";
  import StudyNav from "./StudyNav.svelte";
  import "../ui/lists.css";
  import { lost } from "./figures";
  import type { DrillList } from "./types";

  let list = $state.raw<DrillList | null>(null);
  const load = () => ask(api.GET("/api/drills")).then((answer) => (list = answer), report);
  void load();
  const newest = $derived(list?.shipped.filter(({ set }) => set === SHIPPED[0]) ?? []);
  const older = $derived(list?.shipped.filter(({ set }) => set !== SHIPPED[0]) ?? []);
  const themes = $derived([...new Set(newest.map(({ theme }) => theme))].toSorted());
  const solved = (drills: { result: string }[]) =>
    t("drills-solved", {
      count: drills.filter(({ result }) => result === "solved").length,
      total: drills.length,
    });

  const next = command(openNextDrill);
  const daily = command(openDailyDrill);
  const importOwn = command(async (file?: File) => {
    if (file) await ask(api.POST("/api/drills/own", asFile(file))).then(load);
  });
</script>

{#snippet heading(title: string, drills: { id: string; result: string }[], name: string)}
  {const open = $derived(drills.filter(({ result }) => result !== "solved"))}
  <header>
    <h2>{title}</h2>
    {#if drills.length}
      <span data-solved={name}>
        {t("drills-solved", { count: drills.length - open.length, total: drills.length })}
      </span>
    {/if}
    {#if open.length}
      <a class="button primary" data-do="start-{name}" href="/drills/{open[0].id}">
        {t(open.length < drills.length ? "drills-go-on" : "drills-start")}
      </a>
    {/if}
  </header>
{/snippet}

{#snippet mark(result: string)}
  {#if result !== "new"}
    <Icon name={result === "solved" ? "check" : "undo"} size="1.1em" />
    <span class="unseen">{t(`drills-is-${result}`)}</span>
  {/if}
{/snippet}

{#snippet tiles(drills: DrillList["shipped"])}
  <ol class="tiles">
    {#each drills as { id, round, players, result }, index (id)}
      <li>
        <a href="/drills/{id}" data-result={result}>
          <b>{index + 1}{@render mark(result)}</b>
          <small>{t("drills-tile", { round, players })}</small>
        </a>
      </li>
    {/each}
  </ol>
{/snippet}

<Page title={t("drills")}>
  <StudyNav />
  {#if list}
    <section class="board listing">
      <header>
        <h2>{t("drills-shipped")}</h2>
        <span data-solved="shipped">{solved(newest)}</span>
      </header>
      <div class="buttons">
        <button class="button primary" data-do="start-shipped" onclick={() => next()}>
          {t("drills-next")}
        </button>
        <button class="button" data-do="daily" onclick={daily}>{t("drills-daily")}</button>
      </div>
      <div class="about">{t("drills-shipped-about")} {t("drills-how")}</div>
      <ul>
        {#each themes as theme (theme)}
          <li class="row">
            <div>
              <b>{t(`theme-${theme}`)}</b><small>
                {solved(newest.filter((drill) => drill.theme === theme))}
              </small>
            </div>
            <button class="button" data-theme-drill={theme} onclick={() => next(theme)}>
              {t("drills-practise")}
            </button>
          </li>
        {/each}
      </ul>
    </section>
    <section class="board">
      {@render heading(t("drills-mine"), list.mistakes, "mine")}
      <p>{t(list.mistakes.length ? "drills-mine-about" : "drills-mine-none")}</p>
      <ol class="rows">
        {#each list.mistakes as { id, title, name, colour, number, loss, result } (id)}
          <li>
            <a href="/drills/{id}" data-result={result} data-mistake={id}>
              <Crest {colour} />
              <span class="about">
                <b>
                  {t("drills-mistake", { name: localSeats([{ name, colour }])[0].name, turn: number })}
                </b><small>{title}</small>
              </span>
              {@render mark(result)}
              <b>{lost(loss)}</b>
            </a>
          </li>
        {/each}
      </ol>
    </section>
    <section class="board">
      {@render heading(t("drills-own"), list.own, "own")}
      <p>{t("drills-own-about")}</p>
      <label class="button import">
        <Icon name="upload" />{t("drills-import")}
        <input
          class="unseen"
          type="file"
          data-do="import"
          onchange={(event) => importOwn(chosenFile(event.currentTarget))}
        />
      </label>
      {@render tiles(list.own)}
    </section>
    {#if older.length}
      <section class="board">
        {@render heading(t("drills-older"), older, "older")}{@render tiles(older)}
      </section>
    {/if}
  {/if}
</Page>

<style>
  .import {
    position: relative;
    width: fit-content;
    margin: 0 0.9rem 0.9rem;
  }
  .import:has(:focus-visible) {
    outline: 0.18rem solid var(--link);
  }
  section {
    display: grid;
    gap: 0.6rem;
    padding: 1rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.8rem;
  }
  h2 {
    flex: 1 1 auto;
  }
  p,
  header span,
  small {
    color: var(--soft);
  }
  p,
  header span {
    font-size: 0.9rem;
  }
  ol {
    display: grid;
    gap: 0.4rem;
  }
  .tiles {
    grid-template-columns: repeat(auto-fill, minmax(4.9rem, 1fr));
  }
  .rows {
    grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
  }
  li a {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.45rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--card);
    color: inherit;
    text-decoration: none;
  }
  li a:hover {
    border-color: var(--lit);
  }
  li [data-result="solved"] {
    border-color: var(--gain);
    background: var(--level-1);
    color: var(--gain);
  }
  .tiles a {
    flex-direction: column;
    gap: 0;
    padding-inline: 0;
  }
  .tiles b {
    font: 800 1.3rem var(--serif);
  }
  small {
    font-size: 0.72rem;
  }
  @media (max-width: 499px) {
    h2 {
      flex-basis: 100%;
    }
    header span {
      flex: 1;
    }
  }
  .about {
    display: grid;
    flex: 1;
  }
  .about > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
