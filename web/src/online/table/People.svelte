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
      {:else if !seat.bot}
        {#if room.mayStandIn(seat)}
          <button class="button" data-do="stand-in" onclick={() => choose(() => room.standIn(seat))}>
            {t("online-stand-in")}
          </button>
        {/if}
        {#if room.may("reissue")}
          <button class="button" data-do="reissue" onclick={() => room.reissue(seat)}>
            {t("online-reissue")}
          </button>
        {/if}
        {#if room.may("manage-seats") && seat.stand_in !== "removed"}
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

{#snippet act(name: string, icon: string, run: () => unknown, disabled = false)}
  <button class="button" data-do={name} {disabled} onclick={() => choose(run)}>
    <Icon name={icon} />{t(`online-${name}`)}
  </button>
{/snippet}

<div class="side-by-side acts">
  {#if room.playing && room.awaited.length}
    <button class="button" data-do="remind" onclick={room.remind}>
      <Icon name="bell" />{t("online-remind")}
    </button>
  {/if}
  {#if room.may("pause")}{@render act("pause", "pause", () => room.propose("pause"), !!game.proposal)}{/if}
  {#if room.mayTakeOver}{@render act("take-over", "people", room.takeOver)}{/if}
  {#if room.may("abandon")}{@render act("abandon", "close", room.abandon, !!game.proposal)}{/if}
  {#if room.may("resign")}{@render act("resign", "flag", room.resign)}{/if}
  {#if room.may("destroy")}{@render act("destroy", "trash", room.destroy)}{/if}
</div>

<h3>{t("online-rules")}</h3>
<RulesSummary />
{#if game.online?.spectators}
  <h3>{t("online-invite-spectators")}</h3>
  <Invitation />
{:else}
  <NetworkSwitch />
{/if}

<style>
  .acts:not(:has(button)) {
    display: none;
  }
  .acts button {
    flex: 1 1 40%;
  }
  h3 {
    margin-top: 0.4rem;
  }
</style>
