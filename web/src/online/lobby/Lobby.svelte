<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import Page from "../../ui/Page.svelte";
  import { narrow } from "../../ui/settings.svelte";
  import { t } from "../../text/text.svelte";
  import Alerts from "../alerts/Alerts.svelte";
  import Banner from "../Banner.svelte";
  import Chat from "../chat/Chat.svelte";
  import { setUnread, Unread } from "../chat/unread.svelte";
  import InAppBanner from "../links/InAppBanner.svelte";
  import Invitation from "../links/Invitation.svelte";
  import ProposalBanner from "../ProposalBanner.svelte";
  import { getRoom } from "../room.svelte";
  import RulesSummary from "../RulesSummary.svelte";
  import ChangeRules from "./ChangeRules.svelte";
  import JoinForm from "./JoinForm.svelte";
  import Seats from "./Seats.svelte";

  const room = getRoom();
  setUnread(new Unread(room));
  const { game } = $derived(room);
  const taken = $derived(game.seats.filter((seat) => !seat.open).length);
  const host = $derived(game.seats.find((seat) => seat.host)?.name);
  const invites = $derived(!game.you.host && room.may("join"));
  const title = $derived(game.title || (host ? t("online-table-of", { name: host }) : t("online-lobby")));
</script>

{#snippet invitation()}
  <section class="board stack">
    <h2><Icon name="link" />{t("online-invite")}</h2>
    <Invitation />
    <p class="fine-print">{t("online-unlisted")}</p>
  </section>
{/snippet}

<Page title="({taken}/{game.seats.length}) {title}">
  <InAppBanner />
  {#if game.proposal}<ProposalBanner proposal={game.proposal} />{/if}
  {#if room.unseated && room.may("join")}
    <Banner
      name="unseated"
      icon="warning"
      text={t("online-unseated-lobby")}
      ondismiss={() => (room.unseated = false)}
    />
  {/if}
  <div class="lobby" data-lobby>
    <div class="stack">
      <!-- A host's first job is to invite, and a guest's to sit down. -->
      {#if game.you.host}{@render invitation()}{/if}
      <section class="board stack">
        <h2><Icon name="worker-red" size="1.8rem" />{title}</h2>
        {#if !room.mine}<JoinForm />{/if}
        <Seats />
      </section>
      {#if invites && !narrow.current}{@render invitation()}{/if}
    </div>
    <div class="stack">
      <section class="board stack chat">
        <h2><Icon name="chat" />{t("online-chat")}</h2>
        <Chat />
      </section>
      <section class="board stack">
        <h2><Icon name="timer" />{t("online-rules")}</h2>
        <RulesSummary />
        {#if game.you.host}
          <ChangeRules />
        {:else if room.may("destroy")}
          <button class="button" data-do="destroy" onclick={room.destroy}>
            <Icon name="trash" />{t("online-destroy")}
          </button>
        {/if}
      </section>
      {#if room.mine || game.you.host}
        <section class="board stack">
          <h2><Icon name="bell" />{t("online-alerts")}</h2>
          <Alerts />
        </section>
      {/if}
      <!-- In one column it would push a guest's chat and rules out of sight. -->
      {#if invites && narrow.current}{@render invitation()}{/if}
    </div>
  </div>
</Page>

<style>
  .lobby {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 0.7rem 1rem;
  }
  .chat {
    --chat-height: 12rem;
  }
</style>
