<script lang="ts">
  import { onDestroy, untrack, type Snippet } from "svelte";
  import GameTips from "../learn/GameTips.svelte";
  import TipsSwitch from "../learn/TipsSwitch.svelte";
  import { Talk } from "../online/talk.svelte";
  import ChallengeGoal from "../progress/ChallengeGoal.svelte";
  import GivenUp from "../progress/GivenUp.svelte";
  import Outcome from "../progress/Outcome.svelte";
  import RatedButton from "../progress/RatedButton.svelte";
  import { cueOn } from "../ui/sound.svelte";
  import SeatsDialog from "../play/SeatsDialog.svelte";
  import { Session } from "../play/session.svelte";
  import HintButton from "../review/HintButton.svelte";
  import HintPanel from "../review/HintPanel.svelte";
  import { hintsAt } from "../review/hints.svelte";
  import type { Controller, TableView } from "../table/model";
  import Table from "../table/Table.svelte";
  import { say, t, withText } from "../text/text.svelte";
  import Loading from "../ui/Loading.svelte";
  import NotFound from "../ui/NotFound.svelte";

  let { id }: { id: string } = $props();
  const talk = new Talk();
  const session = untrack(() => new Session(id, talk.hear));
  const game = $derived(session.connection.view);
  const online = $derived(!!session.connection.view?.online);
  const byHand = $derived(!!session.connection.view?.manual_draws);
  const hints = hintsAt(session);
  // Online, the room does the calling. Round one screen, the turn is always here.
  cueOn("turn", () => !online && game?.you.seats.length === 1 && session.view?.draft && game.turns);
  let editingSeats = $state(false);
  const local: Controller = $derived({
    ...session,
    editSeats: game?.rating === "rated" ? undefined : () => (editingSeats = true),
    rematch: game?.challenge ? undefined : session.rematch,
  });
  onDestroy(() => session.close());
</script>

<svelte:head>
  {#if session.view && !online}<title>{session.view.title} · {t("app-name")}</title>{/if}
</svelte:head>

{#snippet hintPanel()}<HintPanel {hints} onchoose={({ steps }) => session.propose(steps)} />{/snippet}
{#snippet goal()}<ChallengeGoal game={id} challenge={game!.challenge!} />{/snippet}
{#snippet givenUp()}<GivenUp {id} />{/snippet}
{#snippet tips()}<GameTips game={id} />{/snippet}
{#snippet outcome()}{#if game?.status === "finished"}<Outcome {game} />{/if}{/snippet}
{#snippet help()}
  <TipsSwitch game={id} />
  {#if game?.network}<p data-network>{t("game-network", { network: game.network })}</p>{/if}
{/snippet}
{#snippet aids()}{#if game?.rating === "rated"}<RatedButton
      connection={session.connection}
    />{:else if hints.spot}<HintButton {hints} />{/if}{/snippet}

{#snippet table(view: TableView, controller: Controller, mending?: Snippet)}
  <Table
    {view}
    {controller}
    highlights={hints.highlights}
    panel={hints.open ? hintPanel : game?.challenge ? goal : game?.correction ? mending : undefined}
    bar={!online && game?.status === "abandoned" ? givenUp : undefined}
    {aids}
    coach={mending ? undefined : tips}
    {help}
    {outcome}
  />
{/snippet}

{#if online}
  {#await import("../online/Room.svelte") then { default: Room }}
    <Room {session} {talk} {table} />
  {:catch}
    <p role="alert">{t("page-not-loaded")}</p>
  {/await}
{:else if session.connection.refused}
  <NotFound reason={say(session.connection.refused.said)} />
{:else if session.view && byHand}
  {#await withText("box", import("../box/real/Draws.svelte")) then { default: Draws }}
    <Draws {session}>
      {#snippet children(mending)}{@render table(session.view!, local, mending)}{/snippet}
    </Draws>
  {:catch}
    <p role="alert">{t("page-not-loaded")}</p>
  {/await}
{:else if session.view}
  {@render table(session.view, local)}
{:else}
  <Loading />
{/if}
{#if editingSeats}
  <SeatsDialog game={game!} onclose={() => (editingSeats = false)} />
{/if}
{#if session.connection.lost && !session.connection.refused}
  <p class="lost" role="status" data-reconnecting>{t("page-reconnecting")}</p>
{/if}

<style>
  .lost {
    position: fixed;
    z-index: 10;
    top: 3rem;
    left: 50%;
    padding: 0.35rem 0.9rem;
    border-radius: 1rem;
    background: var(--caution);
    box-shadow: var(--raised);
    font-size: 0.85rem;
    font-weight: 650;
    translate: -50%;
    pointer-events: none;
  }
</style>
