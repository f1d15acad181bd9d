<!-- Who sits where, and the start of the game. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { list, t } from "../../text/text.svelte";
  import { getRoom } from "../room.svelte";
  import LobbySeat from "./LobbySeat.svelte";

  const room = getRoom();
  const { seats, you, barred } = $derived(room.game);
  const taken = $derived(seats.filter((seat) => !seat.open).length);
  const { typed } = room;
</script>

<ol>
  {#each seats as seat (seat.seat)}<LobbySeat {seat} />{/each}
</ol>
{#if room.talk.spectators && room.mine}
  <p class="fine-print" data-spectators>{t("online-onlookers", { count: room.talk.spectators })}</p>
{/if}
{#if you.host}
  {#if barred.length}
    <div class="side-by-side barred">
      <p class="fine-print">{t("online-barred-names", { names: list(barred) })}</p>
      <button class="button" data-do="readmit" onclick={room.readmit}>{t("online-readmit")}</button>
    </div>
  {/if}
  <label class="tick">
    <input type="checkbox" name="shuffle" bind:checked={typed.shuffle} />{t("online-shuffle")}
  </label>
  <button
    class="button primary start"
    data-do="start"
    disabled={taken < 2 || room.isBusy("start")}
    onclick={() => room.start(typed.shuffle)}
  >
    {taken < 2 ? t("new-start") : t("online-start", { count: taken })}
  </button>
  {#if taken < seats.length}
    <p class="fine-print">{t(taken < 2 ? "online-start-too-few" : "online-start-without")}</p>
  {/if}
{:else if room.mine}
  <p class="waiting" role="status">{t("online-host-will-start")}</p>
  <a class="learn" href="/learn" target="_blank">{t("online-learn")}</a>
{/if}
{#if room.mine}
  <div class="side-by-side own">
    <button class="button" data-do="seat-link" onclick={() => room.carry("own")}>
      <Icon name="phone" />{t("online-other-device")}
    </button>
    <button class="button" data-do="leave" onclick={() => room.leave()}>{t("online-leave")}</button>
    {#if room.mayTakeOver}
      <button class="button" data-do="take-over" onclick={room.takeOver}>{t("online-take-over")}</button>
    {/if}
  </div>
{/if}

<style>
  .start {
    font-size: 1.15rem;
  }
  .waiting {
    padding: 0.6rem;
    border-radius: 0.5rem;
    background: var(--paper-deep);
    font-weight: 600;
    text-align: center;
  }
  .learn {
    font-size: 0.92rem;
    text-align: center;
  }
  .barred p {
    flex: 1 1 9rem;
    overflow-wrap: anywhere;
  }
  .barred,
  .own {
    font-size: 0.86rem;
  }
  .own button {
    flex: auto;
  }
</style>
