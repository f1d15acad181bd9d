<script lang="ts">
  import { server } from "../../api/status.svelte";
  import { t } from "../../text/text.svelte";
  import { keepName, NOT_BLANK, usualName } from "../name";
  import { getRoom } from "../room.svelte";

  const room = getRoom();
  let name = $state(usualName());
  let busy = $state(false);
  const same = (a: string, b: string) =>
    a.trim().localeCompare(b, undefined, { sensitivity: "accent" }) === 0;
  // The chat and the group's history know people by their names.
  const inUse = $derived(!busy && room.game.seats.some((seat) => seat.name && same(name, seat.name)));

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
      <input
        type="text"
        name="name"
        required
        pattern={NOT_BLANK}
        autocomplete="nickname"
        enterkeyhint="go"
        aria-label={t("online-your-name")}
        placeholder={t("online-your-name")}
        maxlength={server.status?.name_length}
        bind:value={name}
      />
      <button class="button primary" data-do="join" disabled={busy || inUse}>{t("online-join")}</button>
    </div>
    {#if inUse}<p class="fine-print" role="status" data-name-in-use>{t("online-name-in-use")}</p>{/if}
  </form>
{:else}
  <p data-full>{t(room.game.online?.spectators ? "online-full-watch" : "online-full")}</p>
{/if}
