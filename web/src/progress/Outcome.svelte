<!-- Under a finished game's winner: the turn that decided it, and what it did to your rating. -->
<script lang="ts">
  import { api, ask } from "../api/client";
  import type { GameView } from "../api/types";
  import { turnText } from "../table/log/sentences";
  import { getTable } from "../table/state.svelte";
  import { t } from "../text/text.svelte";
  import { odds } from "../review/figures";
  import RatingChange from "./RatingChange.svelte";

  let { game }: { game: GameView } = $props();
  const table = getTable();
  const { id, rating } = $derived(game);

  /** The largest rise in the winner's chance, before the last consolidations only add things up. */
  async function decisive() {
    const { chances } = await ask(api.GET("/api/games/{id}/course", { params: { path: { id } } }));
    const own = chances.map((row) => row[game.winners[0] - 1]);
    const rises = table.log.slice(0, -game.seats.length).map(({ number }) => own[number] - own[number - 1]);
    const index = rises.indexOf(Math.max(...rises));
    return { entry: table.log[index], before: odds(own[index]), after: odds(own[index + 1]) };
  }
</script>

{#if rating === "rated"}<RatingChange {id} />{/if}
{#await decisive().catch(() => null) then found}
  {#if found?.entry}
    <p data-decided>
      <a href="/games/{id}/turns/{found.entry.number}">{t("end-decided", { turn: found.entry.number })}</a>
      {turnText(found.entry, table)}
      {t("end-chance", { name: table.name(game.winners[0]), before: found.before, after: found.after })}
    </p>
  {/if}
{/await}
