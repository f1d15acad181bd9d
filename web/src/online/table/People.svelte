<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../text/text.svelte";
  import Invitation from "../links/Invitation.svelte";
  import NetworkSwitch from "../links/NetworkSwitch.svelte";
  import { getRoom } from "../room.svelte";
  import RulesSummary from "../RulesSummary.svelte";
  import SeatLine from "../SeatLine.svelte";

  /** `ondone` uncovers the table, where the answer will show. */
  let { ondone }: { ondone: () => void } = $props();
  const room = getRoom();
  const { game } = $derived(room);
  const running = $derived(game.status === "playing");

  function choose(act: () => unknown) {
    ondone();
    act();
  }
</script>

<ol>
  {#each game.seats as seat (seat.seat)}
    <SeatLine {seat}>
      {#if seat === room.mine}
        <button class="button" data-do="seat-link" onclick={() => room.carry("own")}>
          <Icon name="phone" />{t("online-other-device")}
        </button>
      {:else if game.you.host && running && !seat.bot}
        <button class="button" data-do="reissue" onclick={() => room.reissue(seat)}>
          {t("online-reissue")}
        </button>
        {#if seat.stand_in !== "removed"}
          <button class="button" data-do="remove" onclick={() => room.remove(seat)}>
            {t("online-remove")}
          </button>
        {/if}
      {/if}
    </SeatLine>
  {/each}
</ol>
{#if room.talk.spectators}
  <p class="fine-print" data-spectators>{t("online-spectators", { count: room.talk.spectators })}</p>
{/if}
{#if !room.mine && running}<p class="fine-print">{t("online-lost-seat-advice")}</p>{/if}

{#if room.playing}
  <div class="side-by-side acts">
    {#if room.awaited.length}
      <button class="button" data-do="remind" onclick={room.remind}>
        <Icon name="bell" />{t("online-remind")}
      </button>
    {/if}
    {#if !game.paused}
      <button
        class="button"
        data-do="pause"
        disabled={!!game.proposal}
        onclick={() => choose(() => room.propose("pause"))}
      >
        <Icon name="pause" />{t("online-pause")}
      </button>
    {/if}
    <button
      class="button"
      data-do="abandon"
      disabled={!!game.proposal}
      onclick={() => choose(() => room.abandon())}
    >
      <Icon name="close" />{t("online-abandon")}
    </button>
    <button class="button" data-do="resign" onclick={() => choose(() => room.resign())}>
      <Icon name="flag" />{t("online-resign")}
    </button>
  </div>
{:else if running && room.mine?.stand_in === "timeout"}
  <button class="button" data-do="resign" onclick={() => choose(() => room.resign())}>
    <Icon name="flag" />{t("online-resign")}
  </button>
{/if}

<h3>{t("online-rules")}</h3>
<RulesSummary />
{#if game.online?.spectators}
  <h3>{t("online-invite-spectators")}</h3>
  <Invitation />
{:else}
  <NetworkSwitch />
{/if}

<style>
  .acts button {
    flex: 1 1 40%;
  }
  h3 {
    margin-top: 0.4rem;
  }
</style>
