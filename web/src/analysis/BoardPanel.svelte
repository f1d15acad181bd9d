<!-- Beside the analysis board: the chances, and the search, the tree or the notes. -->
<script lang="ts">
  import { api, ask } from "../api/client";
  import type { Colour, Schemas } from "../api/types";
  import { t, withText } from "../text/text.svelte";
  import { command } from "../ui/presses.svelte";
  import { narrow } from "../ui/settings.svelte";
  import BestTurns from "./BestTurns.svelte";
  import type { Board } from "./board.svelte";
  import Chances from "./Chances.svelte";
  import Notes from "./Notes.svelte";
  import { lineFrom, promoted, without } from "../review/tree";
  import Variations from "./Variations.svelte";
  import "../review/study.css";

  let { board }: { board: Board } = $props();
  let part = $state<"best" | "turns" | "notes">("best");
  const parts = $derived(
    narrow.current ? (["best", "turns", "notes"] as const) : (["best", "notes"] as const),
  );
  let drawing = $state.raw<Schemas["DueDraw"] | null>(null);
  let workers = $state<(Colour | null)[]>([]);

  const chooseDraw = command(async () => {
    [workers, drawing] = [[], await ask(api.POST("/api/analysis/places", { body: board.beforeDraw! }))];
  });
</script>

<section data-study="tall" data-board={part}>
  <Chances chances={board.shown!.chances} />
  <div class="actions">
    {#each parts as each (each)}
      <button class="button" data-show={each} aria-pressed={part === each} onclick={() => (part = each)}>
        {t(`analysis-${each}`)}
      </button>
    {/each}
  </div>
  {#if part === "notes"}
    <Notes {board} />
  {:else}
    {#if board.node.comment}<p class="comment" data-comment>{board.node.comment}</p>{/if}
    {#if part === "best" || !narrow.current}<BestTurns {board} />{/if}
  {/if}
  {#if part === "turns" || !narrow.current}
    <div class="actions">
      {#if !lineFrom(board.tree, 0).includes(board.at)}
        <button class="button" data-do="promote" onclick={() => board.edit(promoted(board.tree, board.at))}>
          {t("analysis-promote")}
        </button>
      {/if}
      {#if board.at}
        <button
          class="button"
          data-do="delete-node"
          onclick={() => board.edit(without(board.tree, board.at))}
        >
          {t("analysis-delete")}
        </button>
      {/if}
      {#if board.past.length}<button class="button" data-do="undo-edit" onclick={board.undoEdit}>
          {t("analysis-undo")}
        </button>{/if}
      {#if board.beforeDraw}
        <button class="button" data-do="reroll" onclick={() => board.redraw()}>{t("analysis-reroll")}</button>
        <button class="button" data-do="choose-draw" onclick={chooseDraw}>{t("analysis-choose-draw")}</button>
      {/if}
    </div>
    <Variations {board} />
  {/if}
</section>
{#if drawing}
  {#await withText("box", import("../box/real/DrawDialog.svelte")) then { default: DrawDialog }}
    <DrawDialog
      {...drawing}
      busy={false}
      bind:workers
      onenter={(all) => board.redraw(all).then(() => (drawing = null))}
      onclose={() => (drawing = null)}
    />
  {/await}
{/if}

<style>
  .comment {
    padding: 0.3rem;
    background: var(--caution);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  [aria-pressed="true"] {
    background: var(--ink);
    color: var(--paper);
  }
  /* On a phone the tree and the notes take the turn bar's room, until a turn is begun. */
  :global(
    [data-arrangement="upright"][data-steps="0"]:has([data-board="turns"], [data-board="notes"]) > main
  ) {
    & > :global(.panel) {
      max-height: 46dvh !important;
    }
    & > :global(.turn > *) {
      display: none;
    }
  }
  /* The tree stands in for the log. */
  @media (min-width: 1100px) and (min-height: 500px) {
    :global([data-part="log"]:has([data-board]) > section:last-child) {
      display: none;
    }
    :global(.panel:has([data-board])) {
      flex: 1;
      min-height: 0;
    }
  }
</style>
