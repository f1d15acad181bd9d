<script lang="ts">
  import { newKey, report } from "../api/client";
  import { server } from "../api/status.svelte";
  import { GOODS } from "../api/types";
  import Icon from "../art/Icon.svelte";
  import { inbox } from "../online/home/inbox.svelte";
  import Waiting from "../online/home/Waiting.svelte";
  import { t } from "../text/text.svelte";
  import GameList from "./GameList.svelte";
  import Page from "./Page.svelte";
  import Panorama from "./Panorama.svelte";
  import { startGame, usualSeats } from "./starting";
  import Warming from "./Warming.svelte";

  const key = newKey();
  let starting = $state(false);

  async function quickStart() {
    starting = true;
    await startGame(usualSeats(server.status!.default_bot), { key }).catch(report);
    starting = false;
  }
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
      class="button primary"
      data-do="quick-start"
      disabled={!server.status || starting}
      onclick={quickStart}
    >
      <Icon name="worker-yellow" size="2.8rem" />
      <span><b>{t(starting ? "page-loading" : "home-quick")}</b>{t("home-quick-about")}</span>
    </button>
    <a class="button" data-do="play-online" href="/online">
      <Icon name="ships" size="2.8rem" />
      <span><b>{t("online-play")}</b>{t("online-play-about")}</span>
    </a>
    <a class="button" data-do="new-game" href="/new">
      <Icon name="factories" size="2.8rem" />
      <span><b>{t("home-new")}</b>{t("home-new-about")}</span>
    </a>
  </div>
  <Warming />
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
  }
  .words span {
    display: flex;
    gap: 0.4rem;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: 0.7rem 1rem;
  }
  .button {
    gap: 0.9rem;
    padding: 0.8rem 1.2rem;
    box-shadow: var(--raised);
    font-weight: 450;
    text-align: start;
  }
  .button span {
    display: grid;
    min-width: 11rem;
  }
  b {
    font: 800 1.4rem/1.25 var(--serif);
  }
  @media (max-width: 899px) {
    .hero {
      height: 18.5rem;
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
