<!-- A line of news over the table, with what can be done about it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../art/Icon.svelte";
  import { t } from "../text/text.svelte";

  interface Props {
    /** Its `data-banner`. */
    name: string;
    icon: string;
    text: string;
    /** A second line that ticks, and so is not read out at each change. */
    timer?: string;
    children?: Snippet;
    ondismiss?: () => void;
  }
  let { name, icon, text, timer, children, ondismiss }: Props = $props();
</script>

<div class="banner" data-banner={name}>
  <p>
    <Icon name={icon} />
    <span>
      <span role="status">{text}</span>{#if timer}<small role="timer">{timer}</small>{/if}
    </span>
  </p>
  <div>
    {@render children?.()}
    {#if ondismiss}
      <button class="dismiss" data-do="dismiss" aria-label={t("ui-close")} onclick={ondismiss}>
        <Icon name="close" />
      </button>
    {/if}
  </div>
</div>

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.25rem 0.6rem;
    min-height: 2.6rem;
    padding: 0.3rem 0.35rem 0.35rem 0.6rem;
    border: 1px solid var(--lit);
    border-radius: 0.55rem;
    background: var(--caution);
    box-shadow: var(--raised);
    font-size: 0.86rem;
  }
  p {
    display: flex;
    flex: 1 1 11rem;
    align-items: center;
    gap: 0.5rem;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    font-size: 0.92em;
    font-variant-numeric: tabular-nums;
    font-weight: 450;
  }
  .banner > div {
    display: flex;
    gap: 0.35rem;
  }
  .banner :global(.button) {
    padding: 0 0.8em;
  }
  .dismiss {
    padding: 0.5rem;
  }
</style>
