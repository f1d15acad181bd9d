<script lang="ts">
  import { recall, remember } from "../../ui/stored";
  import { t } from "../../text/text.svelte";
  import Banner from "../Banner.svelte";
  import { getRoom } from "../room.svelte";
  import { builtInBrowser } from "./browsers";

  const room = getRoom();
  const app = builtInBrowser();
  const key = `in-app.${room.game.id}`;
  let dismissed = $state(recall(key) === true);
</script>

{#if app && !dismissed && !room.unseated}
  <Banner
    name="in-app"
    icon="warning"
    text={t(room.mine ? "online-in-app-seated" : "online-in-app", { app: t("online-app", { app }) })}
    ondismiss={() => remember(key, (dismissed = true))}
  >
    <button class="button" data-do="carry-out" onclick={() => room.carry("outside")}>
      {t(room.mine ? "online-carry-out" : "online-open-outside")}
    </button>
  </Banner>
{/if}
