<script lang="ts">
  import { t } from "../../text/text.svelte";
  import { keepName } from "../name";
  import NameInput from "../NameInput.svelte";
  import { getRoom } from "../room.svelte";

  const room = getRoom();
  const { typed } = room;
  const busy = $derived(room.isBusy("join"));
  const inUse = $derived(!busy && room.isAnothersName(typed.name));

  function join(event: SubmitEvent) {
    event.preventDefault();
    keepName(typed.name);
    void room.join(typed.name);
  }
</script>

{#if !room.may("join")}
  <p role="status" data-barred>{t("online-barred")}</p>
{:else if room.game.seats.some((seat) => seat.open)}
  <form class="stack" onsubmit={join}>
    <p>{t("online-join-about")}</p>
    <div class="side-by-side">
      <NameInput enterkeyhint="go" placeholder={t("online-your-name")} bind:value={typed.name} />
      <button class="button primary" data-do="join" disabled={busy || inUse}>{t("online-join")}</button>
    </div>
    {#if inUse}<p class="fine-print" role="status" data-name-in-use>
        {t("online-name-in-use")}
        {t("online-name-is-mine")}
      </p>{/if}
  </form>
{:else}
  <p data-full>{t(room.game.online?.spectators ? "online-full-watch" : "online-full")}</p>
{/if}
