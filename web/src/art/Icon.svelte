<!-- One drawing from the sprite, as tall as `--size` or the text around it. -->
<script lang="ts">
  import { imageClass } from "./images";

  let { name, size, colour }: { name: string; size?: string; colour?: string } = $props();
  const image = $derived(imageClass(name, colour));
</script>

{#if image}
  <span class={["icon", image]} style:--size={size}></span>
{:else}
  <svg class="icon" aria-hidden="true" style:--size={size} style:color={colour && `var(--${colour})`}>
    <use href="#{name}" />
  </svg>
{/if}

<style>
  .icon {
    display: inline-block;
    flex: none;
    width: var(--size, 1.3em);
    height: var(--size, 1.3em);
    background-size: 100% 100%;
    vertical-align: middle;
    print-color-adjust: exact;
  }
</style>
