<!-- The analysis board: move for any seat, and keep the variations. -->
<script lang="ts">
  import Table from "../table/Table.svelte";
  import { say, t } from "../text/text.svelte";
  import BarButton from "../ui/BarButton.svelte";
  import Loading from "../ui/Loading.svelte";
  import NotFound from "../ui/NotFound.svelte";
  import { remember } from "../ui/stored";
  import Arrows from "./Arrows.svelte";
  import type { Board } from "./board.svelte";
  import BoardPanel from "./BoardPanel.svelte";
  import type { Saving } from "./saving.svelte";
  import Stepper from "./Stepper.svelte";
  import StudyDialog from "./StudyDialog.svelte";
  import { lineFrom } from "../review/tree";

  let { board, saving }: { board: Board; saving: Saving } = $props();
  const { view, node, children, tree, at } = $derived(board);
  let managing = $state(false);
  const moves = $derived({
    first: !!at && (() => board.go(0)),
    previous: !!at && (() => board.go(node.parent)),
    next: !!children.length && (() => board.go(children[0])),
    last: !!children.length && (() => board.go(lineFrom(tree, at).at(-1))),
  });

  $effect(() => {
    remember(
      saving.draftKey,
      tree === saving.saved
        ? null
        : { tree, at, seats: board.seats, edited: board.edited, revision: saving.revision },
    );
  });
</script>

<svelte:head><title>{tree.title || t("analysis")} · {t("app-name")}</title></svelte:head>

{#if board.refused}
  <NotFound reason={say(board.refused.said)} />
{:else if view}
  <Table {view} controller={board} highlights={node.rings}>
    {#snippet tools()}
      <BarButton
        icon="save"
        label={t("analysis-study") + (saving.key && tree !== saving.saved ? " •" : "")}
        data-do="study"
        onclick={() => (managing = true)}
      />
    {/snippet}
    {#snippet panel()}
      {#if !board.begun}<div class="steps"><Stepper {moves} /></div>{/if}
      <BoardPanel {board} />
    {/snippet}
  </Table>
  <Arrows arrows={node.arrows} />
  {#if managing}<StudyDialog {board} {saving} onclose={() => (managing = false)} />{/if}
{:else}
  <Loading />
{/if}

<style>
  .steps {
    display: grid;
    grid-auto-flow: column;
    gap: 0.25rem;
    margin-bottom: 0.35rem;
  }
  .steps :global(.button) {
    min-height: 2.2rem;
    padding: 0;
  }
</style>
