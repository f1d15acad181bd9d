<!-- The tree: each line of turns, with its variations indented after the turn that they replace. -->
<script lang="ts">
  import Crest from "../art/Crest.svelte";
  import Icon from "../art/Icon.svelte";
  import { getTable } from "../table/state.svelte";
  import { label, t } from "../text/text.svelte";
  import type { Board } from "./board.svelte";

  let { board }: { board: Board } = $props();
  const table = getTable();
  const { nodes } = $derived(board.tree);
  const shape = $derived.by(() => {
    const [children, numbers] = [nodes.map((): number[] => []), [0]];
    for (const [index, { parent }] of nodes.entries()) {
      if (parent === null) continue;
      children[parent].push(index);
      numbers[index] = numbers[parent] + 1;
    }
    return { children, numbers };
  });

  function lineOf(at: number | undefined): number[] {
    const line = [];
    for (; at !== undefined; at = shape.children[at][0]) line.push(at);
    return line;
  }
  const actionIn = (line: string) => label("action", /^P\d (?:advance \w+; )*(\w+)/.exec(line)![1]);
  const keepInView = (button: HTMLElement) => {
    const list = button.closest("[data-tree]")!;
    list.scrollTop +=
      button.getBoundingClientRect().top - list.getBoundingClientRect().top - list.clientHeight / 2;
  };
</script>

{#snippet line(first: number | undefined, isVariation: boolean)}
  {#each lineOf(first) as at (at)}
    {const { parent, lines, chapter, comment, find } = $derived(nodes[at])}
    {#if chapter}<h3>{chapter}</h3>{/if}
    <button
      data-node={at}
      aria-current={at === board.at}
      onclick={() => board.go(at)}
      {@attach at === board.at && keepInView}
    >
      {#if parent === null}{t("replay-start")}{:else}
        <small>{shape.numbers[at]}</small><Crest
          colour={table.colour(Number(lines[0][1]))}
          size="1em"
        />{actionIn(lines[0])}
      {/if}
      {#if comment}<Icon name="chat" size="0.9em" />{/if}{#if find}<Icon name="hint" size="0.9em" />{/if}
    </button>
    {#if parent !== null && !(isVariation && at === first)}
      {#each shape.children[parent].slice(1) as other (other)}<div class="variation">
          {@render line(other, true)}
        </div>{/each}
    {/if}
  {/each}
{/snippet}

<div class="tree" role="group" aria-label={t("analysis-turns")} data-tree>{@render line(0, false)}</div>

<style>
  .tree {
    max-height: 11rem;
    overflow: auto;
    scrollbar-width: thin;
  }
  .variation {
    margin: 0.1rem 0 0.1rem 0.3rem;
    padding-left: 0.3rem;
    border-left: 2px solid var(--line);
  }
  h3 {
    margin-top: 0.3rem;
    font-size: 1em;
    overflow-wrap: anywhere;
  }
  button {
    display: inline-flex;
    align-items: center;
    gap: 0.15em;
    min-height: 1.7rem;
    padding: 0 0.3em;
    border-radius: 0.3em;
  }
  small {
    color: var(--soft);
  }
  [aria-current="true"] {
    background: var(--caution);
    box-shadow: inset 0 0 0 1px var(--lit);
    font-weight: 700;
  }
  @media (pointer: coarse) {
    .tree {
      max-height: 9.2rem;
    }
    button {
      min-height: 2.3rem;
    }
  }
</style>
