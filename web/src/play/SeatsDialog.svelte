<!-- Hands seats of a game on one screen to bots, or back to people. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, ask } from "../api/client";
  import type { GameView } from "../api/types";
  import { t } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { command } from "../ui/presses.svelte";
  import SeatPlayers from "./SeatPlayers.svelte";

  let { game, onclose }: { game: GameView; onclose: () => void } = $props();
  let bots = $state(untrack(() => game.seats.map(({ bot }) => bot ?? "")));

  const save = command(async () => {
    const changes = game.seats
      .map(({ seat, bot }, index) => ({ seat, old: bot, bot: bots[index] || null }))
      .filter(({ old, bot }) => old !== bot);
    // People first, or a new bot could move on into a seat that is about to be a person's.
    for (const { seat, bot } of changes.toSorted((a, b) => Number(!!a.bot) - Number(!!b.bot))) {
      const params = { path: { id: game.id, seat } };
      await ask(api.PATCH("/api/games/{id}/seats/{seat}", { params, body: { bot } }));
    }
    onclose();
  });
</script>

<Dialog name="seats" title={t("seats-edit")} {onclose}>
  <p>{t("seats-about")}</p>
  <SeatPlayers seats={game.seats} bind:bots />
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t("ui-cancel")}</button>
    <button class="button primary" data-do="save" onclick={save}>{t("home-save")}</button>
  {/snippet}
</Dialog>
