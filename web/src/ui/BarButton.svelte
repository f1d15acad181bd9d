<!-- A control on the indigo bar. On a phone only its icon shows. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon from "../art/Icon.svelte";

  let {
    icon,
    label,
    bare = false,
    children,
    ...rest
  }: { icon: string; label: string; bare?: boolean } & HTMLButtonAttributes = $props();
</script>

<button aria-label={label} title={label} {...rest}>
  <Icon name={icon} />
  {#if !bare}<span>{label}</span>{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    padding: 0.45rem 0.55rem;
    border-radius: 0.4rem;
    font-size: 0.8rem;
    font-weight: 600;
    white-space: nowrap;
  }
  button:hover:enabled {
    background: #fff2;
  }
  button:disabled {
    opacity: 0.4;
    cursor: default;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    button {
      padding: 0.7rem 0.55rem;
      font-size: 0.95rem;
    }
    span {
      display: none;
    }
  }
</style>
