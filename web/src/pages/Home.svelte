<script lang="ts">
  import { api, ask, newKey } from "../api/client";
  import { server } from "../api/status.svelte";
  import { GOODS } from "../api/types";
  import Icon from "../art/Icon.svelte";
  import { inbox } from "../online/home/inbox.svelte";
  import Waiting from "../online/home/Waiting.svelte";
  import { t } from "../text/text.svelte";
  import GameList from "./GameList.svelte";
  import Page from "../ui/Page.svelte";
  import Panorama from "./Panorama.svelte";
  import { preferredId, STANDARD } from "../play/sets.svelte";
  import { levelName, startRated } from "../play/starting";
  import { progress } from "../learn/progress";
  import { watchProfile } from "../progress/profile.svelte";
  import { openDailyDrill } from "../review/practice";
  import { go } from "../ui/router.svelte";
  import { command } from "../ui/presses.svelte";
  import Warming from "../ui/Warming.svelte";

  const key = newKey();
  const profile = watchProfile();
  const rating = $derived(profile.now?.rating);
  /** Somebody who has never played is led to the tutorial first. */
  const isNew = $derived(
    !progress().done.length && !profile.now?.games && !rating?.games && !rating?.open_game,
  );
  const quickStart = command(async () => {
    const { open_game, opponents } = (await ask(api.GET("/api/profile"))).rating;
    if (open_game) go(`/games/${open_game}`);
    else await startRated(opponents, key);
  });
  const about = $derived.by(() => {
    if (rating?.open_game) return t("home-continue-rated");
    const level = levelName(rating?.opponents ?? server.status?.default_bot ?? "easy");
    const about = t("home-rated-about", { level });
    return preferredId() === STANDARD ? about : t("home-rated-set", { about });
  });
  const daily = command(openDailyDrill);
</script>

<Page title={inbox.waiting.length ? `● ${t("online-title-turn")} (${inbox.waiting.length})` : undefined}>
  {#snippet hero()}
    <div class="hero">
      <Panorama />
      <div class="words">
        <h1>{t("app-name")}</h1>
        <p>{t("home-tagline")}</p>
        <span>
          {#each GOODS as good (good)}<Icon name={good} size="2rem" />{/each}
        </span>
      </div>
    </div>
  {/snippet}
  <Waiting />
  <div class="ways">
    <button
      class={["button", { primary: !isNew }]}
      data-do="quick-start"
      disabled={!server.status || quickStart.busy}
      onclick={quickStart}
    >
      <Icon name="worker-yellow" size="2.8rem" />
      <span><b>{t(quickStart.busy ? "page-loading" : "home-quick")}</b>{about}</span>
    </button>
    <a class={["button", { primary: isNew }]} data-do="learn" href="/learn">
      <Icon name="worker-red" size="2.8rem" />
      <span><b>{t("learn-home")}</b>{t("learn-home-about")}</span>
    </a>
    <a class="button" data-do="play-online" href="/online">
      <Icon name="ships" colour="vermilion" size="2.8rem" />
      <span><b>{t("online-play")}</b>{t("online-play-about")}</span>
    </a>
    <a class="button" data-do="new-game" href="/new">
      <Icon name="factories" size="2.8rem" />
      <span><b>{t("home-new")}</b>{t("home-new-about")}</span>
    </a>
    <a class="button" data-do="drills" href="/drills">
      <Icon name="knowledge" size="2.8rem" />
      <span><b>{t("home-study")}</b>{t("home-study-about")}</span>
    </a>
    <a class="button" data-do="rules" href="/rules">
      <Icon name="contracts" size="2.8rem" />
      <span><b>{t("learn-rules")}</b>{t("learn-rules-about")}</span>
    </a>
    <a class="button" data-do="calculator" href="/calculator">
      <Icon name="points" size="2.8rem" />
      <span><b>{t("box-way-calculator")}</b>{t("box-home-calculator")}</span>
    </a>
    <a class="button" data-do="box" href="/box">
      <Icon name="blueprints" size="2.8rem" />
      <span><b>{t("box-title")}</b>{t("box-home-about")}</span>
    </a>
  </div>
  <Warming />
  <div class="own board">
    <a data-do="profile" href="/profile">
      <Icon name="chart" />{rating?.games
        ? t("home-rating", { rating: `${rating.rating}${rating.provisional ? "?" : ""}` })
        : t("profile")}
    </a>
    <button data-do="daily" onclick={daily}>
      <Icon name="hint" />{t("drills-daily")}
    </button>
  </div>
  <GameList />
</Page>

<style>
  .hero {
    position: relative;
    isolation: isolate;
    height: clamp(20rem, 27vw, 32rem);
    overflow: clip;
    border-bottom: 0.2rem solid var(--indigo);
  }
  .words {
    display: grid;
    gap: 0.6rem;
    max-width: 58rem;
    margin: auto;
    padding: 2rem 1rem 0;
  }
  h1 {
    font-size: 5rem;
    line-height: 1.25;
  }
  p {
    max-width: 22rem;
    font-size: 1.1rem;
    font-weight: 550;
    text-wrap: balance;
  }
  .words span {
    display: flex;
    gap: 0.4rem;
  }
  .own {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    padding: 0 0.5rem;
  }
  .own > * {
    display: flex;
    align-items: center;
    min-height: 2.75rem;
    gap: 0.3rem;
    color: var(--link);
    font-weight: 650;
    text-decoration: underline;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(12, minmax(0, 1fr));
    gap: 0.7rem;
  }
  .button {
    grid-column: span 3;
    flex-direction: column;
    justify-content: start;
    gap: 0.3rem;
    padding: 0.7rem 0.5rem;
    box-shadow: var(--raised);
    font-size: 0.9rem;
    font-weight: 450;
    text-align: center;
    white-space: normal;
  }
  .button span {
    display: grid;
  }
  b {
    font: 800 1.45em/1.25 var(--serif);
  }
  /* The four ways to play stand tall; the rest lie beneath them. */
  .button:nth-child(n + 5) {
    flex-direction: row;
    gap: 0.55rem;
    padding: 0.35rem 0.7rem;
    background: var(--paper);
    font-size: 0.75rem;
    text-align: start;
  }
  .button:nth-child(n + 5) :global(.icon) {
    width: 1.8rem;
    height: 1.8rem;
  }
  @media (max-width: 899px) {
    .ways {
      gap: 0.5rem;
    }
    .button {
      grid-column: span 4;
      font-size: 0.72rem;
    }
    .primary {
      order: -1;
      grid-column: span 12;
      flex-direction: row;
      justify-content: center;
      gap: 0.9rem;
      font-size: 1rem;
      text-align: start;
    }
    .button:nth-child(n + 5) {
      grid-column: span 6;
      font-size: 0.68rem;
    }
    .hero {
      height: 19.6rem;
      background: var(--sky);
    }
    .words {
      padding-top: 0.8rem;
    }
    h1 {
      font-size: 3rem;
    }
    p {
      font-size: 0.92rem;
    }
    .words span {
      display: none;
    }
  }
</style>
