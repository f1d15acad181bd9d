<!-- Back and on through a board's turns, by button and by key. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../text/text.svelte";

  /** A move without a handler is at its end. */
  let { moves }: { moves: Partial<Record<keyof typeof KEYS, false | (() => void)>> } = $props();
  const KEYS = { first: "Home", previous: "ArrowLeft", next: "ArrowRight", last: "End" };
  const names = $derived(Object.keys(moves) as (keyof typeof KEYS)[]);

  /** With Shift the arrows still walk over the pieces. */
  function onkeydowncapture(event: KeyboardEvent) {
    const name = names.find((each) => KEYS[each] === event.key);
    const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
    if (!name || modified || (event.target as Element).closest("input, textarea, select, dialog")) return;
    event.preventDefault();
    event.stopPropagation();
    (moves[name] || undefined)?.();
  }
</script>

<svelte:window {onkeydowncapture} />

{#each names as name (name)}
  <button
    class="button"
    data-do={name}
    aria-label={t(`replay-${name}`)}
    title={t(`replay-${name}`)}
    aria-disabled={!moves[name]}
    onclick={moves[name] || undefined}
  >
    <Icon name={name === "previous" ? "back" : name} />
  </button>
{/each}

<style>
  [aria-disabled="true"] {
    opacity: 0.45;
  }
</style>
