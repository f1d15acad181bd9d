<!-- The ways to hear that it is your turn. -->
<script lang="ts">
  import { server } from "../../api/status.svelte";
  import Icon from "../../art/Icon.svelte";
  import { language, t } from "../../text/text.svelte";
  import { operator } from "../links/network.svelte";
  import { getRoom } from "../room.svelte";
  import Discord from "./Discord.svelte";
  import { install, installer } from "./install.svelte";
  import { push, turnPushOff, turnPushOn } from "./push.svelte";
  import { setSwitch, switches } from "../../ui/sound.svelte";

  const room = getRoom();
  let busy = $state(false);

  async function switchPush(box: HTMLInputElement) {
    busy = true;
    await (box.checked ? turnPushOn(server.status!.push_key!, language()) : turnPushOff());
    [box.checked, busy] = [push.state === "on", false];
  }
</script>

<div>
  <label class="tick">
    <input
      type="checkbox"
      name="sound"
      checked={switches.sound}
      onchange={() => setSwitch("sound", !switches.sound)}
    />
    {t("online-sound")}
  </label>
  <label class="tick">
    <input
      type="checkbox"
      name="push"
      checked={push.state === "on"}
      disabled={busy || (push.state !== "on" && push.state !== "off")}
      onchange={(event) => switchPush(event.currentTarget)}
    />
    {t("online-push")}
  </label>
  <p class="fine-print why" data-push={push.state}>
    {t(`online-push-${push.state}`)}
    {#if push.state === "server" && operator.network}<code>nippon serve --notify push</code>{/if}
  </p>
</div>
{#if push.state === "in-app"}
  <button class="button" onclick={() => room.carry("outside")}>{t("online-open-outside")}</button>
{/if}
{#if installer.offer}
  <button class="button" data-do="install" onclick={install}>
    <Icon name="download" />{t("online-install")}
  </button>
{/if}
<Discord />

<style>
  .why {
    padding-left: 1.8rem;
  }
  label:has(:disabled) {
    color: var(--soft);
  }
</style>
