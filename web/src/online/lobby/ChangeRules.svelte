<!-- The host's choices, sent as they are made. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../text/text.svelte";
  import HouseRules from "../HouseRules.svelte";
  import { getRoom } from "../room.svelte";
  import type { OnlineSettings } from "../types";

  const room = getRoom();
  /** A request holds every choice, so the next must build on one that is still on its way, and follow it. */
  let unanswered = $state.raw<OnlineSettings | null>(null);
  let sending: Promise<unknown> = Promise.resolve();

  async function change(rules: OnlineSettings) {
    unanswered = rules;
    await (sending = sending.then(() => room.setRules(rules)));
    if (unanswered === rules) unanswered = null;
  }
</script>

<details>
  <summary data-do="change-rules">{t("online-change-rules")}</summary>
  <div class="stack">
    <HouseRules rules={unanswered ?? room.game.online!} onchange={change} />
    <button class="button" data-do="close-table" onclick={() => room.close()}>
      <Icon name="trash" />{t("online-close")}
    </button>
  </div>
</details>

<style>
  summary {
    padding: 0.4rem 0;
    color: var(--link);
    cursor: pointer;
  }
</style>
