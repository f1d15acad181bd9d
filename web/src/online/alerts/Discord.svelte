<script lang="ts">
  import { server } from "../../api/status.svelte";
  import { language, t } from "../../text/text.svelte";
  import { operator } from "../links/network.svelte";
  import { NOT_BLANK } from "../name";
  import { getRoom } from "../room.svelte";

  const room = getRoom();
  const { discord, you } = $derived(room.game);

  async function connect(event: SubmitEvent) {
    event.preventDefault();
    if (await room.setDiscord({ url: room.webhook.trim(), language: language() })) room.webhook = "";
  }
</script>

{#if you.host || discord}
  <h3>{t("online-discord")}</h3>
  {#if !server.status?.discord}
    <p class="fine-print" data-discord="server">
      {t("online-discord-server")}
      {#if operator.network}<code>nippon serve --notify discord</code>{/if}
    </p>
  {:else if discord}
    <p class="fine-print" data-discord="on">{t("online-discord-on")}</p>
    {#if you.host}
      <button class="button" data-do="disconnect-discord" onclick={() => room.setDiscord(null)}>
        {t("online-discord-disconnect")}
      </button>
    {/if}
  {:else}
    <p class="fine-print" data-discord="off">{t("online-discord-about")}</p>
    <form class="side-by-side" onsubmit={connect}>
      <input
        type="text"
        name="webhook"
        inputmode="url"
        autocomplete="off"
        spellcheck="false"
        required
        pattern={NOT_BLANK}
        aria-label={t("online-discord-url")}
        placeholder={t("online-discord-url")}
        bind:value={room.webhook}
      />
      <button class="button" data-do="connect-discord" disabled={room.isBusy("discord")}>
        {t("online-discord-connect")}
      </button>
    </form>
  {/if}
{/if}
