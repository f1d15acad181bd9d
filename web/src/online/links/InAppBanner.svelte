<script lang="ts">
  import { t } from "../../text/text.svelte";
  import Banner from "../Banner.svelte";
  import { getRoom } from "../room.svelte";
  import { builtInBrowser } from "./browsers";

  const room = getRoom();
  const app = builtInBrowser();
  let dismissed = $state(false);
</script>

{#if app && !dismissed && !room.unseated}
  <Banner
    name="in-app"
    icon="warning"
    text={t(room.mine ? "online-in-app-seated" : "online-in-app", { app: t("online-app", { app }) })}
    ondismiss={() => (dismissed = true)}
  >
    <button class="button" data-do="carry-out" onclick={() => room.carry("outside")}>
      {t(room.mine ? "online-carry-out" : "online-open-outside")}
    </button>
  </Banner>
{/if}
