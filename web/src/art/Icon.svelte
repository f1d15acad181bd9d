<!-- One drawing from the sprite, as tall as `--size` or the text around it. -->
<script lang="ts">
  let { name, size, colour }: { name: string; size?: string; colour?: string } = $props();
</script>

<svg class="icon" aria-hidden="true" style:--size={size} style:color={colour && `var(--${colour})`}>
  <use href="#{name}" />
</svg>

<style>
  .icon {
    flex: none;
    width: var(--size, 1.3em);
    height: var(--size, 1.3em);
    vertical-align: middle;
  }
</style>
