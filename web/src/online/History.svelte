<!-- Your finished games, and how everybody in them has fared. -->
<script lang="ts">
  import { api, ask, report } from "../api/client";
  import Crest from "../art/Crest.svelte";
  import Icon from "../art/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import { levelName } from "../play/starting";
  import { date, number, t } from "../text/text.svelte";
  import type { History } from "./types";
  import "../ui/panels.css";

  const PAGE = 30;

  let history = $state.raw<History | null>(null);
  let shown = $state(PAGE);
  ask(api.GET("/api/me/history")).then((answer) => (history = answer), report);
  const tenths = (value: number) => number(Math.round(value * 10) / 10);
</script>

<Page title={t("online-history")}>
  {#if history && !history.games.length}
    <section class="board stack">
      <h2>{t("online-history")}</h2>
      <p>{t("online-history-empty")}</p>
      <div><a class="button primary" href="/online">{t("online-play")}</a></div>
    </section>
  {:else if history}
    <section class="board stack">
      <h2><Icon name="points" size="1.6rem" />{t("online-history")}</h2>
      <table class="figures" data-people>
        <thead>
          <tr>
            {#each ["name", "rating", "games", "wins", "share", "mean"] as column (column)}
              <th scope="col">{t(`online-history-${column}`)}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each history.people as one (one)}
            <tr class={{ me: one.me }}>
              <th scope="row">
                {one.bot ? t("new-bot", { level: levelName(one.name) }) : one.name}
                {#if one.me}<small>({t("table-you")})</small>{/if}
              </th>
              <td>{one.rating === null ? "–" : `${one.rating}${one.provisional ? "?" : ""}`}</td>
              <td>{number(one.games)}</td>
              <td>{tenths(one.wins)}</td>
              <td>{one.games ? `${Math.round((100 * one.wins) / one.games)}%` : "–"}</td>
              <td>{one.games ? tenths(one.mean_points) : "–"}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <p class="fine-print">{t("online-history-about")} {t("online-history-scale")}</p>
    </section>
    <section class="board stack">
      <h2>{t("online-history-past")}</h2>
      <div>
        {#each history.games.slice(0, shown) as game (game.id)}
          <a class="game" data-past href="/games/{game.id}">
            <span class="when">
              {#if game.title}<b>{game.title}</b> ·&nbsp;{/if}{date(game.ended)}
            </span>
            {#each game.seats.toSorted((a, b) => b.points - a.points || +b.won - +a.won) as seat (seat.colour)}
              <span class={["seat", { won: seat.won }]}>
                <Crest colour={seat.colour} /><span>{seat.name}</span><b>{number(seat.points)}</b>
                {#if seat.stand_in}<small data-stand-in>{t("online-history-stand-in")}</small>{/if}
                {#if seat.won}<small>{t("online-history-won")}</small>{/if}
              </span>
            {/each}
          </a>
        {/each}
      </div>
      {#if history.games.length > shown}
        <button class="button" onclick={() => (shown += PAGE)}>{t("home-more")}</button>
      {/if}
    </section>
  {/if}
</Page>

<style>
  thead th {
    color: var(--soft);
    font-size: 0.82rem;
  }
  tbody th {
    overflow-wrap: anywhere;
  }
  .me {
    background: var(--paper-deep);
  }
  .game {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.4rem;
    padding: 0.6rem 0;
    border-top: 1px solid var(--line);
    color: inherit;
    text-decoration: none;
  }
  .when {
    width: 100%;
    color: var(--soft);
    font-size: 0.86rem;
    overflow-wrap: anywhere;
  }
  .when b {
    color: var(--ink);
  }
  .seat {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    max-width: 100%;
    padding: 0.15rem 0.6rem 0.15rem 0.2rem;
    border-radius: 1rem;
    background: var(--paper-deep);
    white-space: nowrap;
  }
  .seat > span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .won {
    background: var(--gold);
    color: #28211d;
  }
</style>
