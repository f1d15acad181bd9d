<script lang="ts">
  import { untrack } from "svelte";
  import { api, ask } from "../api/client";
  import { changedOptions } from "../api/options";
  import { STANDARD } from "../play/sets.svelte";
  import { t } from "../text/text.svelte";
  import { clockText } from "./clocks";
  import { getRoom } from "./room.svelte";

  const room = getRoom();
  const { clock, hints, spectators } = $derived(room.game.online!);
  let set = $state(STANDARD);
  untrack(() => ask(api.GET("/api/games/{id}/components", { params: room.params }))).then(
    ({ id }) => (set = id),
    () => {},
  );
</script>

<ul data-rules>
  <li>{clockText(clock)}</li>
  {#if clock}<li>{t(`online-rule-timeout-${clock.on_timeout}`)}</li>{/if}
  <li>{t(hints ? "online-rule-hints" : "online-rule-no-hints")}</li>
  <li>{t(spectators ? "online-rule-spectators" : "online-rule-no-spectators")}</li>
  {#each changedOptions(room.game.options) as option (option)}<li>{t(`online-rule-${option}`)}</li>{/each}
  {#if set !== STANDARD}<li>{t("online-rule-set", { set })}</li>{/if}
</ul>

<style>
  ul {
    padding-left: 1.1rem;
    font-size: 0.92rem;
    line-height: 1.6;
    list-style: disc;
  }
</style>
