<script lang="ts">
  import { api, ask, recordAddress } from "../api/client";
  import { server } from "../api/status.svelte";
  import type { GameSummary } from "../api/types";
  import Crest from "../art/Crest.svelte";
  import Icon from "../art/Icon.svelte";
  import { standingOf } from "../online/home/standing";
  import { levelName } from "../play/starting";
  import { titleOf } from "../play/titles";
  import { date, list, number, t } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { command } from "../ui/presses.svelte";

  let { game, onchange }: { game: GameSummary; onchange: () => void } = $props();
  let asking = $state<"rename" | "delete" | null>(null);
  /** It outlasts its dialog, which a stray touch may close. */
  let typed = $state<string>();
  const title = $derived(titleOf(game));
  const params = $derived({ path: { id: game.id } });
  const finished = $derived(game.status === "finished" || game.status === "abandoned");
  const lobby = $derived(game.status === "lobby");
  const levels = $derived(list([...new Set(game.seats.flatMap(({ bot }) => (bot ? levelName(bot) : [])))]));
  const close = () => (asking = null);

  const send = command(async (request: () => Parameters<typeof ask<unknown>>[0]) => {
    await ask(request());
    [asking, typed] = [null, undefined];
    onchange();
  });

  function rename(event: SubmitEvent) {
    event.preventDefault();
    void send(() => api.PATCH("/api/games/{id}", { params, body: { title: typed ?? game.title } }));
  }
</script>

<li data-game={game.id}>
  <div class="about">
    <h3>{title}</h3>
    <p>
      {(game.online && standingOf(game)) ||
        (finished
          ? t(game.status === "abandoned" ? "rated-given-up" : "home-finished")
          : t("table-round-name", { round: game.round }))} · {date(game.updated)}
      {#if levels}· {levels}{/if}
      {#if game.rated}· {t("rated-yes")}{/if}
      {#if game.my_turn}· <b>{t("home-your-turn")}</b>{/if}
    </p>
  </div>
  <div class="points">
    {#each lobby ? [] : game.seats as { seat, name, colour } (seat)}
      <span class={{ won: game.winners.includes(seat) }} title={name}>
        <Crest {colour} /><span class="unseen">{name}</span>{number(game.points[seat - 1] ?? 0)}
      </span>
    {/each}
  </div>
  <div class="tools">
    <button
      data-do="rename"
      hidden={!game.host}
      aria-label={t("home-rename")}
      title={t("home-rename")}
      onclick={() => (asking = "rename")}
    >
      <Icon name="pencil" />
    </button>
    <a
      data-do="export"
      hidden={lobby}
      href={recordAddress(game.id)}
      download
      aria-label={t("home-export")}
      title={t("home-export")}
    >
      <Icon name="download" />
    </a>
    <button
      data-do="delete"
      hidden={lobby && !game.host}
      aria-label={t("home-delete")}
      title={t("home-delete")}
      onclick={() => (asking = "delete")}
    >
      <Icon name="trash" />
    </button>
  </div>
  <div class="ways">
    {#if finished}<a class="button" data-do="review" href="/games/{game.id}/review">
        {t("review-game")}
      </a>{/if}
    <a class="button" data-do="resume" href="/games/{game.id}">{t(finished ? "home-view" : "home-resume")}</a>
  </div>

  {#if asking === "rename"}
    <Dialog name="rename" title={t("home-rename")} onclose={close}>
      <!-- A form's own submission waits for Korean composition to end, as a key handler would not. -->
      <form onsubmit={rename}>
        <input
          type="text"
          data-first
          aria-label={t("home-title")}
          placeholder={title}
          maxlength={server.status?.title_length}
          bind:value={() => typed ?? game.title, (text) => (typed = text)}
        />
        <button class="button primary">{t("home-save")}</button>
      </form>
    </Dialog>
  {:else if asking === "delete"}
    <Dialog name="delete" title={t("home-delete-title")} onclose={close}>
      <div>
        {t(game.online && !lobby ? "online-delete-about" : "home-delete-about", { title })}
        {game.rated && !finished ? t("rated-delete") : ""}
      </div>
      {#snippet actions()}
        <button class="button" data-first onclick={close}>{t("ui-cancel")}</button>
        <button
          class="button primary"
          data-do="delete-for-good"
          onclick={() => send(() => api.DELETE("/api/games/{id}", { params }))}
        >
          {t("home-delete")}
        </button>
      {/snippet}
    </Dialog>
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.8rem;
    padding: 0.6rem 0.9rem;
    border-top: 1px solid var(--line);
  }
  .about {
    flex: 1 1 9rem;
    min-width: 0;
  }
  h3 {
    font: inherit;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  p {
    color: var(--soft);
    font-size: 0.82rem;
  }
  b {
    color: var(--loss);
  }
  .points {
    display: flex;
    gap: 0.2rem;
    font-weight: 650;
  }
  .points > span {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0.15rem 0.4rem 0.15rem 0.2rem;
    border-radius: 1rem;
  }
  .won {
    background: var(--gold);
    color: #28211d;
  }
  .tools {
    display: flex;
  }
  .tools > * {
    display: flex;
    padding: 0.65rem;
    color: var(--soft);
  }
  .tools > [hidden] {
    visibility: hidden;
  }
  .ways {
    display: flex;
    gap: 0.4rem;
    margin-left: auto;
  }
  .ways .button {
    min-width: 5rem;
  }
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
    font-size: 1rem;
  }
  @media (max-width: 899px) {
    .points {
      width: 100%;
    }
  }
</style>
