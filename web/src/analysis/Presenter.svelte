<!-- A study as a lesson for a room: its main line, turn by turn, stopping where a turn is to be found. -->
<script lang="ts">
  import { untrack } from "svelte";
  import TurnSummary from "../review/TurnSummary.svelte";
  import { piecesOfTurn } from "../table/pieces";
  import Table from "../table/Table.svelte";
  import { localSeats } from "../text/names";
  import { say, t } from "../text/text.svelte";
  import BarButton from "../ui/BarButton.svelte";
  import Loading from "../ui/Loading.svelte";
  import NotFound from "../ui/NotFound.svelte";
  import { go, rename } from "../ui/router.svelte";
  import Arrows from "./Arrows.svelte";
  import type { Board } from "./board.svelte";
  import Stepper from "./Stepper.svelte";
  import { lineFrom, pathTo } from "../review/tree";
  import "../learn/lesson.css";

  let { board, key }: { board: Board; key: string } = $props();
  const { node, children, at, tree } = $derived(board);
  const chapters = $derived(
    tree.nodes.flatMap(({ chapter }, index) => (chapter ? [{ index, chapter }] : [])),
  );
  const chapter = $derived(pathTo(tree, at).findLast((index) => tree.nodes[index].chapter));
  const task = $derived(children.find((child) => tree.nodes[child].find));
  /** At which node the last try was wrong, and what the study says of that turn. */
  let miss = $state.raw<{ at: number; comment?: string }>();
  let found = $state<number>();
  const last = $derived(board.shown?.log.at(-1));
  const view = $derived(
    board.view && { ...board.view, draft: task ? board.view.draft : null, watching: task ? 0 : last?.seat },
  );
  const highlights = $derived(
    node.rings.length || task || !last ? node.rings : piecesOfTurn(last).toReversed(),
  );
  const moves = $derived({
    previous: !!at && (() => board.go(node.parent)),
    next: !!children.length && (() => board.go(task ?? children[0])),
  });

  untrack(() => board).judge = (child) => {
    const right = !!child && tree.nodes[child].find;
    [found, miss] = right
      ? [child, undefined]
      : [undefined, { at, comment: tree.nodes[child ?? -1]?.comment }];
    return right;
  };
  // Safari refuses more than a hundred changes of address in half a minute.
  $effect(() => {
    const timer = setTimeout(rename, 300, `#${at}`);
    return () => clearTimeout(timer);
  });
  $effect.pre(() => {
    document.documentElement.classList.add("at-lesson", "to-a-room");
    return () => document.documentElement.classList.remove("at-lesson", "to-a-room");
  });
</script>

<svelte:head><title>{tree.title || t("analysis-study")} · {t("app-name")}</title></svelte:head>

{#if board.refused}
  <NotFound reason={say(board.refused.said)} />
{:else if view}
  <Table {view} controller={board} {highlights}>
    {#snippet tools()}<BarButton
        icon="pencil"
        label={t("analysis")}
        data-do="edit-study"
        onclick={() => go(`/studies/${key}`)}
      />{/snippet}
    {#snippet coach()}
      <section class="board" data-coach={task ? "task" : "solved"} data-begun={board.begun || undefined}>
        <div class="words" aria-live="polite">
          {#if found === at}<b class="right" data-found>{t("analysis-found")}</b>{/if}
          {#if node.comment}<p>{node.comment}</p>{:else if last && !task}<TurnSummary
              clauses={last.clauses}
              set={view.components}
            />{/if}
          {#if task}<b data-task>
              {t("drill-task", { name: localSeats(view.seats)[view.scene.position.to_move! - 1].name })}
            </b>{/if}
          {#if miss?.at === at}<p class="wrong" data-miss>{miss.comment || t("analysis-not-that")}</p>{/if}
        </div>
        <div class="ways">
          {#if chapters.length}
            <select
              aria-label={t("analysis-chapters")}
              value={chapter ?? 0}
              onchange={(event) => board.go(Number(event.currentTarget.value))}
            >
              {#if chapters[0].index}<option value={0}>{t("replay-start")}</option>{/if}
              {#each chapters as each (each.index)}<option value={each.index}>{each.chapter}</option>{/each}
            </select>
          {/if}
          <Stepper {moves} />
          <small>{pathTo(tree, at).length} / {pathTo(tree, lineFrom(tree, at).at(-1)!).length}</small>
        </div>
      </section>
    {/snippet}
  </Table>
  <Arrows arrows={node.arrows} />
{:else}
  <Loading />
{/if}

<style>
  section {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 1rem;
    min-height: 0;
    padding: 0.5rem 0.8rem;
    overflow: auto;
  }
  .words {
    flex: 1 1 18rem;
    max-height: 28dvh;
    overflow: auto;
    font-size: clamp(1rem, 2vw, 1.7rem);
    overflow-wrap: anywhere;
  }
  p {
    white-space: pre-wrap;
  }
  .right {
    color: var(--gain);
  }
  .wrong {
    color: var(--loss);
  }
  .ways {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  select {
    max-width: 11rem;
  }
</style>
