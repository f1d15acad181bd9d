<!-- Who plays each seat of a new game from a past position. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, ask, newKey } from "../api/client";
  import { server } from "../api/status.svelte";
  import type { GameView } from "../api/types";
  import Crest from "../art/Crest.svelte";
  import { levelName } from "../play/starting";
  import { titleOf } from "../play/titles";
  import { go } from "../ui/router.svelte";
  import { t } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { command } from "../ui/presses.svelte";
  import type { Line } from "./replay.svelte";

  let { game, line, onclose }: { game: GameView; line: Line; onclose: () => void } = $props();
  const turn = $derived(line.turns + (line.then ? 1 : 0));
  const key = newKey();
  // Friends from an online table are not at this screen, so bots sit in for them.
  const absent = (seat: number) => game.you.seats.length && !game.you.seats.includes(seat);
  let bots = $state(
    untrack(() => game.seats.map(({ seat, bot }) => bot ?? (absent(seat) ? server.status?.default_bot : ""))),
  );
  const levels = $derived([
    ...new Set([...(server.status?.bots ?? []), ...game.seats.flatMap(({ bot }) => bot ?? [])]),
  ]);

  const start = command(async () => {
    const seats = game.seats.map(({ name, colour }, index) => ({
      name: name || null,
      colour,
      bot: bots[index] || null,
    }));
    const suffix = t("replay-fork-title", { turn });
    const room = (server.status?.title_length ?? Infinity) - suffix.length - 1;
    const title = `${[...titleOf(game)].slice(0, room).join("")} ${suffix}`;
    const params = { path: { id: game.id } };
    const { id } = await ask(
      api.POST("/api/games/{id}/fork", { params, body: { ...line, seats, title, key } }),
    );
    go(`/games/${id}`);
  });
</script>

<Dialog name="play-on" title={t("replay-play-on")} {onclose}>
  <p>{t(line.then ? "replay-play-on-better" : "replay-play-on-about", { turn })}</p>
  {#each game.seats as { seat, name, colour }, index (seat)}
    <label>
      <Crest {colour} size="1.7rem" /><b>{name}</b>
      <select data-seat={seat} bind:value={bots[index]}>
        <option value="">{t("new-person")}</option>
        {#each levels as bot (bot)}<option value={bot}>
            {t("new-bot", { level: levelName(bot) })}
          </option>{/each}
      </select>
    </label>
  {/each}
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t("ui-cancel")}</button>
    <button class="button primary" data-first data-do="start" disabled={start.busy} onclick={start}>
      {t("new-start")}
    </button>
  {/snippet}
</Dialog>

<style>
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
  }
  b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
