<!-- Your rating, your progress and your games. -->
<script lang="ts">
  import { api, ask } from "../api/client";
  import { IS_SITE } from "../api/host";
  import Icon from "../art/Icon.svelte";
  import { progress } from "../learn/progress";
  import { loadNetwork } from "../online/links/network.svelte";
  import Shareable from "../online/links/Shareable.svelte";
  import GameList from "./GameList.svelte";
  import JoinDevice from "./JoinDevice.svelte";
  import { levelName, startRated } from "../play/starting";
  import Backup from "./Backup.svelte";
  import { number, t } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Page from "../ui/Page.svelte";
  import { command } from "../ui/presses.svelte";
  import Insights from "../progress/Insights.svelte";
  import { watchProfile } from "../progress/profile.svelte";
  import Trend from "../progress/Trend.svelte";
  import "../ui/panels.css";
  import "../ui/lists.css";

  const profile = watchProfile();
  const outline = ask(api.GET("/api/tutorial")).catch(() => ({ chapters: [] }));
  let restores = $state(0);
  let linking = $state(false);
  const play = command(startRated);
</script>

<Page title={t("profile")}>
  {#if profile.now}
    {const { rating, ladder, games, drills_solved, drills_due, challenges_met, challenges } = $derived(
      profile.now,
    )}
    <section class="board listing" data-rating={rating.games}>
      <header>
        <h2>{t("profile-rating")}</h2>
        {#if rating.games}<b class="rating">{rating.rating}</b><small>± {2 * rating.uncertainty}</small>{/if}
      </header>
      <p class="about">
        {t(rating.games ? "profile-rating-about" : "profile-unrated", {
          games: rating.games,
          level: levelName(rating.level),
        })}
        {t("profile-scale")}
      </p>
      <Trend values={rating.history.map((game) => game.rating)} label={t("profile-rating")} />
      <ol class="ladder">
        {#each Object.entries(ladder) as [level, anchor] (level)}
          <li>
            <button
              class={["button", { primary: level === rating.opponents }]}
              data-level={level}
              disabled={!!rating.open_game}
              onclick={() => play(level)}
            >
              <b>{levelName(level)}</b><span>
                {anchor}{#if rating.beaten.includes(level)}<Icon name="check" /><span class="unseen">
                    {t("profile-beaten")}
                  </span>{/if}
              </span>
            </button>
          </li>
        {/each}
      </ol>
      <p class="about">
        {#if rating.open_game}<a href="/games/{rating.open_game}">{t("home-continue-rated")}</a>{:else}{t(
            "profile-ladder",
          )}{/if}
      </p>
    </section>
    <section class="board listing">
      <h2>{t("profile-progress")}</h2>
      <ul>
        <li class="row">
          <a class="thumb-sized" href="/learn">
            {t("learn-home")}
          </a>{#await outline then { chapters }}{progress().done.length} / {chapters.length}{/await}
        </li>
        <li class="row">
          <a class="thumb-sized" href="/drills">{t("drills")}</a>{t("profile-drills", {
            solved: drills_solved,
            due: drills_due,
          })}
        </li>
        <li class="row">
          <a class="thumb-sized" href="/challenges">{t("study-tab-challenges")}</a>{challenges_met} / {challenges}
        </li>
        <li class="row"><span>{t("profile-games")}</span>{number(games)}</li>
      </ul>
      {#if !IS_SITE}
        <div class="buttons">
          <button class="button" data-do="link-device" onclick={() => (linking = true)}>
            <Icon name="phone" />{t("profile-device")}
          </button>
        </div>
      {/if}
    </section>
  {/if}
  {#key restores}<Insights /><GameList />{/key}
  <Backup onrestored={() => (restores++, profile.reload())} />
</Page>
{#if !IS_SITE}<JoinDevice />{/if}
{#if linking}
  <Dialog name="device" title={t("profile-device")} onclose={() => (linking = false)}>
    <div class="stack">
      <p>{t("profile-device-about")}</p>
      {#await loadNetwork() then}<Shareable load={() => ask(api.POST("/api/me/link"))} />{/await}
    </div>
  </Dialog>
{/if}

<style>
  .rating {
    font: 800 2.2rem/1 var(--serif);
  }
  .ladder {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.6rem, 1fr));
    gap: 0.3rem;
  }
  .ladder .button {
    flex-direction: column;
    gap: 0;
    width: 100%;
    padding: 0.3rem 0;
    font-weight: 450;
  }
</style>
