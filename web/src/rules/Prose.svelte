<!-- One line of marked-up text. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import InfluenceTile from "../art/InfluenceTile.svelte";
  import RewardTile from "../art/RewardTile.svelte";
  import { t } from "../text/text.svelte";
  import { spansOf } from "./markup";
  import { splitAt } from "./search";

  interface Props {
    text: string;
    /** Words that were searched for. */
    found?: string[];
    /** Given, a rule's id is a link. */
    onrule?: (id: string) => void;
  }
  let { text, found = [], onrule }: Props = $props();

  function follow(event: MouseEvent, id: string) {
    event.preventDefault();
    onrule?.(id);
  }
</script>

{#snippet words(text: string)}
  {#each splitAt(text, found) as part, index (index)}
    {#if index % 2}<mark>{part}</mark>{:else}{part}{/if}
  {/each}
{/snippet}

{#each spansOf(text) as span, index (index)}
  {#if span.kind === "bold"}
    <b>{@render words(span.text)}</b>
  {:else if span.kind === "icon"}
    <span class="glued">
      <Icon
        name={span.text}
        colour={span.text === "trains" || span.text === "ships" ? "pine" : undefined}
      />&#8288;
    </span>
  {:else if span.kind === "tile"}
    <span class="tile"><InfluenceTile colour={span.colour} value={Number(span.text)} /></span>
  {:else if span.kind === "reward"}
    <RewardTile multiplier={Number(span.text)} />
  {:else if span.kind === "mark"}
    {const origin = $derived(span.text === "※" ? "stand-in" : "likely")}
    <span class="mark" role="img" aria-label={t(`origin-${origin}`)} data-origin={origin}>
      &#8288;{span.text}
    </span>
  {:else if span.kind === "rule" && onrule}
    <a href="/rules#{span.text}" onclick={(event) => follow(event, span.text)}>{span.text}</a>
  {:else}
    {@render words(span.text)}
  {/if}
{/each}

<style>
  .tile {
    display: inline-block;
    width: 1.45em;
    height: 1.45em;
    font-size: 0.9em;
    vertical-align: middle;
  }
  .glued {
    white-space: nowrap;
  }
  .mark {
    color: var(--loss);
    font-family: "Pretendard Variable", sans-serif;
    font-weight: 700;
  }
  mark {
    border-radius: 0.15em;
    background: #ffd95e;
    color: #28211d;
  }
</style>
