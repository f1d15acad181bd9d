<!-- Your games, and the way in for a record. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { asFile, chosenFile } from "../api/files";
  import { IS_SITE } from "../api/host";
  import { api, ask, newKey, report } from "../api/client";
  import type { GameSummary, Schemas } from "../api/types";
  import Icon from "../art/Icon.svelte";
  import { inbox } from "../online/home/inbox.svelte";
  import { go } from "../ui/router.svelte";
  import { say, t } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { command } from "../ui/presses.svelte";
  import { server } from "../api/status.svelte";
  import GameRow from "./GameRow.svelte";

  let games = $state.raw<GameSummary[] | null>(null);
  let next = $state<number | null>(null);
  /** An imported game whose warnings are yet to be read. */
  let warned = $state.raw<Schemas["Created"] | null>(null);

  async function load(before?: number) {
    const page = await ask(api.GET("/api/games", { params: { query: { before } } }));
    games = [...(before ? games! : []), ...page.games];
    next = page.next;
  }
  const reload = () => load().catch(report);
  const more = command(() => load(next!));
  // The static site first shows the list of the last visit.
  const ready = $derived(IS_SITE && server.status?.ready);
  $effect(() => {
    void ready;
    void untrack(reload);
  });

  async function importRecord(input: HTMLInputElement) {
    const file = chosenFile(input);
    if (!file) return;
    const name = [...file.name.replace(/\.[^.]*$/, "")].slice(0, server.status?.title_length).join("");
    const created = await ask(
      api.POST("/api/games/import", {
        params: { query: { name, key: newKey() } },
        ...asFile(file),
      }),
    );
    if (!created.warnings.length) return go(`/games/${created.id}`);
    warned = created;
    await load();
  }
</script>

<section class="board">
  <header>
    <h2>{t("home-games")}</h2>
    {#if !IS_SITE}<a class="button" data-do="history" href="/history">
        <Icon name="chart" />{t("online-history")}
      </a>{/if}
    <label class="button">
      <Icon name="upload" />{t("home-import")}
      <input
        class="unseen"
        type="file"
        data-do="import"
        onchange={(event) => importRecord(event.currentTarget).catch(report)}
      />
    </label>
  </header>
  {#if games?.length}
    <ul>
      {#each games as game (game.id)}<GameRow game={inbox.newest(game)} onchange={reload} />{/each}
    </ul>
  {:else if games}
    <p>{t("home-no-games")}</p>
  {/if}
  {#if next}<button class="button more" onclick={more}>
      {t("home-more")}
    </button>{/if}
</section>
{#if warned}
  {const { id, warnings } = $derived(warned)}
  <Dialog name="import-warnings" title={t("home-import-warnings")} onclose={() => (warned = null)}>
    {#each warnings as warning, index (index)}<div>{say(warning)}</div>{/each}
    {#snippet actions()}
      <a class="button primary" data-first data-do="open" href="/games/{id}">{t("home-import-open")}</a>
    {/snippet}
  </Dialog>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0.4rem;
    padding: 0.7rem 0.9rem;
  }
  h2 {
    margin-right: auto;
    font-size: 1.25rem;
  }
  a,
  label {
    position: relative;
    font-size: 0.85rem;
  }
  label:has(:focus-visible) {
    outline: 0.18rem solid var(--link);
  }
  p {
    padding: 0 0.9rem 1rem;
    color: var(--soft);
  }
  .more {
    margin: 0.7rem 0.9rem;
  }
</style>
