<!-- A city tile: four spaces, clockwise, each with its foreign value. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    /** The name of a colour of the theme. */
    colour?: string;
    /** One that is null is covered. */
    foreign: readonly (number | string | null)[];
    space: Snippet<[number]>;
  }
  let { title, colour = "east", foreign, space }: Props = $props();
</script>

<div class="city" role="group" aria-label={title} style:background="var(--{colour})">
  <b>{title}</b>
  {#each foreign as value, index (index)}
    <div class="space">
      {@render space(index)}
      {#if value !== null}<span class="corner" aria-hidden="true">{value}</span>{/if}
    </div>
  {/each}
</div>

<style>
  .city {
    display: grid;
    flex: none;
    grid-template: auto repeat(2, var(--space, 3.2rem)) / repeat(2, var(--space, 3.2rem));
    gap: 0.3rem;
    width: fit-content;
    padding: 0.2rem 0.35rem 0.35rem;
    border-radius: 0.6rem;
    box-shadow:
      0 0 0 1px var(--outline),
      0 0.15rem 0.3rem var(--shadow);
    color: #1b1613;
  }
  b {
    grid-column: span 2;
    font: 800 0.9rem/1.2 var(--serif);
    text-align: center;
    white-space: nowrap;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .space {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    border-radius: 0.5rem;
    background: #fffaeb;
  }
  .space:nth-of-type(3) {
    grid-area: 3 / 2;
  }
  .space > :global(button) {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  .corner {
    position: absolute;
    right: -0.12rem;
    bottom: -0.12rem;
    min-width: 1.15rem;
    max-width: 2rem;
    overflow: hidden;
    border-radius: 0.6rem;
    background: #465262;
    color: #fff;
    font-size: 0.78rem;
    font-weight: 750;
    line-height: 1.15rem;
    text-align: center;
    pointer-events: none;
  }
</style>
