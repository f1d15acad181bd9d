<!-- Any position of a game, on the real table. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { analyseGame } from "./to-board";
  import { command } from "../ui/presses.svelte";
  import { recordAddress, recordOf } from "../api/client";
  import NotFound from "../ui/NotFound.svelte";
  import { titleOf } from "../play/titles";
  import { go } from "../ui/router.svelte";
  import { narrow } from "../ui/settings.svelte";
  import type { Controller, TableView } from "../table/model";
  import { piecesOfTurn } from "../table/pieces";
  import Table from "../table/Table.svelte";
  import { say, t } from "../text/text.svelte";
  import BarButton from "../ui/BarButton.svelte";
  import { GameReview } from "./review.svelte";
  import HintButton from "./HintButton.svelte";
  import HintPanel from "./HintPanel.svelte";
  import { Hints } from "./hints.svelte";
  import Loading from "../ui/Loading.svelte";
  import { Replay } from "./replay.svelte";
  import ReplayBar from "./ReplayBar.svelte";
  import TurnCard from "./TurnCard.svelte";

  let { id, turns }: { id: string; turns: string } = $props();
  const analysis = untrack(() => new GameReview(id, false));
  const replay = new Replay(analysis);
  const { game, set } = $derived(analysis);
  const { shown, better } = $derived(replay);
  const hints = new Hints(analysis.id, () =>
    shown?.scene.position.phase === "turn" && !better && !replay.walk.shown
      ? { key: String(shown.turns), position: shown.scene.position }
      : null,
  );
  onDestroy(analysis.close);
  onDestroy(replay.close);
  $effect(() => {
    if (game) untrack(() => replay.go(Number(turns)));
  });

  const played = $derived(shown && game?.log[shown.turns - 1]);
  const verdict = $derived(shown && analysis.verdicts[shown.turns - 1]);
  const toBoard = command(() => {
    const lines = replay.walk.shown && verdict ? [verdict.played_line, verdict.line] : [];
    return analyseGame(id, shown!.turns - (lines.length ? 1 : 0), game!.seats, lines);
  });
  const view = $derived<TableView | null>(
    game && set && shown
      ? {
          title: titleOf(game),
          seats: game.seats,
          mine: [],
          components: set,
          options: game.options,
          scene: replay.walk.shown?.scene ?? better?.scene ?? shown.scene,
          draft: null,
          log: replay.walk.shown?.log ?? game.log.slice(0, replay.line.turns),
          adjustments: game.adjustments,
          watching: hints.open ? 0 : ((replay.walk.shown?.log.at(-1) ?? played)?.seat ?? 0),
        }
      : null,
  );
  // The turn's target comes first, so that a phone turns to the part where it happened.
  const highlights = $derived.by(() => {
    const turn = better ?? played;
    if (hints.open) return hints.highlights;
    const causes = (!better && verdict?.pieces) || [];
    return replay.walk.highlights ?? [...(turn ? piecesOfTurn(turn).toReversed() : []), ...causes];
  });
  const still = () => {};
  const controller: Controller = {
    ...{ step: still, back: still, cancel: still, confirm: still },
    record: recordAddress(analysis.id),
    recordUpTo: (turns) => recordOf(analysis.id, turns),
  };
</script>

<svelte:head>
  {#if view}<title>{t("replay")} · {view.title} · {t("app-name")}</title>{/if}
</svelte:head>

{#if analysis.refused}
  <NotFound reason={say(analysis.refused.said)} />
{:else if view && game}
  <Table {view} {controller} {highlights}>
    {#snippet tools()}
      {#if game.you.may_analyse}<HintButton {hints} onBar />{/if}
      {#if game.you.may_analyse}
        <BarButton icon="branches" label={t("analysis")} bare data-do="analyse" onclick={toBoard} />
        <BarButton
          icon="review"
          label={t("review")}
          data-do="review"
          onclick={() => go(`/games/${id}/review`)}
        />
      {/if}
      {#if game.status === "playing" && !(narrow.current && game.you.may_analyse)}
        <BarButton
          icon="skip"
          label={t("replay-to-game")}
          data-do="to-game"
          onclick={() => go(`/games/${id}`)}
        />
      {/if}
    {/snippet}
    {#snippet panel()}
      {#if hints.open}<HintPanel {hints} />{:else}<TurnCard {replay} />{/if}
    {/snippet}
    {#snippet bar()}<ReplayBar {replay} />{/snippet}
  </Table>
{:else}
  <Loading />
{/if}
