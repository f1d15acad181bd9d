<!-- What a study says about one turn: a comment, rings and arrows, a chapter, and a task. -->
<script lang="ts">
  import { server } from "../api/status.svelte";
  import { t } from "../text/text.svelte";
  import type { Board } from "./board.svelte";
  import { changed, type Node } from "../review/tree";

  let { board }: { board: Board } = $props();
  const { node } = $derived(board);
  let tool = $state<"ring" | "arrow" | null>(null);
  let from = $state<string>();
  const limits = $derived(server.status?.study);

  const change = (part: Partial<Node>) => board.edit([changed(board.tree, board.at, part), board.at]);
  /** A run of typing is one step to undo. */
  let typing = false;
  function type(part: Partial<Node>) {
    if (typing) board.tree = changed(board.tree, board.at, part);
    else change(part);
    typing = true;
  }
  const toggled = <T,>(all: T[], one: T) =>
    all.some((each) => `${each}` === `${one}`)
      ? all.filter((each) => `${each}` !== `${one}`)
      : [...all, one].slice(-(limits?.marks ?? 0));

  function onclickcapture(event: MouseEvent) {
    const piece = tool && (event.target as Element).closest<HTMLElement>("[data-piece]")?.dataset.piece;
    if (!piece) return;
    event.stopPropagation();
    if (tool === "ring") change({ rings: toggled(node.rings, piece) });
    else if (from && from !== piece) change({ arrows: toggled(node.arrows, [from, piece]) });
    from = tool === "arrow" && !from ? piece : undefined;
  }
</script>

<svelte:document {onclickcapture} />

<textarea
  name="comment"
  rows="3"
  maxlength={limits?.comment}
  aria-label={t("analysis-comment")}
  placeholder={t("analysis-comment")}
  value={node.comment}
  oninput={(event) => type({ comment: event.currentTarget.value })}
  onblur={() => (typing = false)}></textarea>
<div class="actions">
  {#each ["ring", "arrow"] as const as each (each)}
    <button
      class={["button", { primary: tool === each }]}
      data-do={each}
      aria-pressed={tool === each}
      onclick={() => ([tool, from] = [tool === each ? null : each, undefined])}
    >
      {t(`analysis-${each}`)}
    </button>
  {/each}
</div>
{#if tool}<p class="aside" role="status">{t(from ? "analysis-arrow-to" : `analysis-${tool}-how`)}</p>{/if}
<input
  type="text"
  name="chapter"
  maxlength={server.status?.title_length}
  aria-label={t("analysis-chapter")}
  placeholder={t("analysis-chapter")}
  value={node.chapter}
  oninput={(event) => type({ chapter: event.currentTarget.value })}
  onblur={() => (typing = false)}
/>
{#if board.at}
  <label>
    <input type="checkbox" name="find" checked={node.find} onchange={() => change({ find: !node.find })} />
    {t("analysis-find")}
  </label>
{/if}

<style>
  textarea {
    padding: 0.3rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: var(--card);
    color: inherit;
    font: inherit;
    resize: vertical;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: 2rem;
  }
  @media (pointer: coarse) {
    textarea,
    input {
      font-size: 16px;
    }
  }
</style>
