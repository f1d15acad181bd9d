<!-- What holds the table up, or has happened to your seat. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../text/text.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Banner from "../Banner.svelte";
  import InAppBanner from "../links/InAppBanner.svelte";
  import { operator } from "../links/network.svelte";
  import NetworkSwitch from "../links/NetworkSwitch.svelte";
  import ProposalBanner from "../ProposalBanner.svelte";
  import { getRoom, isPerson } from "../room.svelte";

  let { children }: { children: Snippet } = $props();
  const room = getRoom();
  const { game, mine } = $derived(room);
  const running = $derived(game.status === "playing");
  const shutOut = $derived(
    operator.network?.open === false &&
      !operator.network.fixed &&
      game.seats.some((seat) => isPerson(seat) && seat !== mine && !room.isHere(seat)),
  );
  let explaining = $state(false);
  let dismissed = $state({ network: false, resigned: false });
  $effect(() => {
    if (operator.network?.open) explaining = false;
  });
</script>

<div class="banners">
  <InAppBanner />
  {#if room.unseated}
    <Banner
      name="unseated"
      icon="warning"
      text={t("online-unseated")}
      ondismiss={() => (room.unseated = false)}
    />
  {/if}
  {#if running && shutOut && !dismissed.network}
    <Banner
      name="network"
      icon="wifi"
      text={t("online-network-shut")}
      ondismiss={() => (dismissed.network = true)}
    >
      <button class="button" onclick={() => (explaining = true)}>{t("online-network-see")}</button>
    </Banner>
  {/if}
  {#if running && game.proposal}<ProposalBanner proposal={game.proposal} />{/if}
  {#if room.may("return")}
    <Banner
      name="timeout"
      icon="timer"
      text={t(mine?.stand_in === "away" ? "online-stood-in" : "online-timed-out")}
    >
      <button class="button primary" data-do="return" onclick={room.comeBack}>{t("online-return")}</button>
    </Banner>
  {:else if running && mine?.stand_in === "resigned" && !dismissed.resigned}
    <Banner
      name="resigned"
      icon="flag"
      text={t("online-resigned")}
      ondismiss={() => (dismissed.resigned = true)}
    />
  {:else if running && game.paused && !game.proposal}
    <Banner name="paused" icon="pause" text={t(game.clock ? "online-paused-clocks" : "online-paused")}>
      {#if room.may("resume")}
        <button class="button primary" data-do="go-on" onclick={() => room.propose("resume")}>
          {t(game.you.host ? "online-resume" : "online-ask-resume")}
        </button>
      {/if}
    </Banner>
  {:else if room.may("rematch") && game.rematch}
    <Banner name="rematch" icon="people" text={t("online-rematch-open")}>
      <button class="button primary" data-do="to-rematch" onclick={room.toRematch}>
        {t("online-rematch-go")}
      </button>
    </Banner>
  {:else if game.status === "abandoned" && room.may("rematch")}
    <Banner name="abandoned" icon="flag" text={t("online-abandoned")}>
      <button class="button" data-do="rematch" onclick={room.session.rematch}>{t("scores-rematch")}</button>
    </Banner>
  {/if}
  {@render children()}
</div>
{#if explaining && !operator.network?.open}
  <Dialog name="network" title={t("online-network-open")} onclose={() => (explaining = false)}>
    <NetworkSwitch />
  </Dialog>
{/if}

<style>
  .banners > :global(.banner) {
    margin-top: 0.3rem;
    pointer-events: auto;
  }
  /* Over the sky at the top of the map. */
  @media (min-width: 1100px) and (min-height: 500px) {
    .banners {
      position: fixed;
      z-index: 8;
      top: 3rem;
      right: 29rem;
      left: 15rem;
      display: grid;
      gap: 0.3rem;
      max-width: 38rem;
      margin: auto;
      pointer-events: none;
    }
  }
</style>
