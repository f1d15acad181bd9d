<!-- Under a finished game's winner: the turn that decided it, and what it did to your rating. -->
<script lang="ts">
  import { api, ask } from "../api/client";
  import type { GameView } from "../api/types";
  import { turnText } from "../table/log/sentences";
  import { getTable } from "../table/state.svelte";
  import { signed, t } from "../text/text.svelte";
  import { odds } from "../review/figures";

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
  const rated = async () =>
    (await ask(api.GET("/api/profile"))).rating.history.find((each) => each.game === id);
</script>

{#if rating === "rated"}
  {#await rated().catch(() => null) then result}
    {#if result}
      <p data-rating-change>
        <a href="/profile">
          <b>{t("rated-result", { rating: String(result.rating), change: signed(result.change) })}</b>
        </a>
      </p>
    {/if}
  {/await}
{/if}
{#await decisive().catch(() => null) then found}
  {#if found?.entry}
    <p data-decided>
      <a href="/games/{id}/turns/{found.entry.number}">{t("end-decided", { turn: found.entry.number })}</a>
      {turnText(found.entry, table)}
      {t("end-chance", { name: table.name(game.winners[0]), before: found.before, after: found.after })}
    </p>
  {/if}
{/await}
