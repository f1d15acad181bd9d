<script lang="ts">
  import { t } from "../../text/text.svelte";
  import { keepName, usualName } from "../name";
  import NameInput from "../NameInput.svelte";
  import { getRoom } from "../room.svelte";

  const room = getRoom();
  let name = $state(usualName());
  let busy = $state(false);
  const inUse = $derived(!busy && room.isAnothersName(name));

  async function join(event: SubmitEvent) {
    event.preventDefault();
    keepName(name);
    busy = true;
    await room.join(name);
    busy = false;
  }
</script>

{#if room.game.seats.some((seat) => seat.open)}
  <form class="stack" onsubmit={join}>
    <p>{t("online-join-about")}</p>
    <div class="side-by-side">
      <NameInput enterkeyhint="go" placeholder={t("online-your-name")} bind:value={name} />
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
