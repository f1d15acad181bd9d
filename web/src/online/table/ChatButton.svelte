<!-- In the top bar on a laptop, and among the tabs on a phone. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon from "../../art/Icon.svelte";
  import { narrow } from "../../ui/settings.svelte";
  import { t } from "../../text/text.svelte";

  let { unread, ...rest }: { unread: number } & HTMLButtonAttributes = $props();
</script>

<button data-do="chat" {...rest}>
  <span class="mark">
    <Icon name="chat" size={narrow.current ? "1.45rem" : undefined} />
    {#if unread}<b data-unread aria-hidden="true">{Math.min(unread, 99)}</b>{/if}
  </span>
  {t(narrow.current ? "online-table" : "online-chat")}
  {#if unread}<span class="unseen">{t("online-unread", { count: unread })}</span>{/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.35rem;
    padding: 0.45rem 0.55rem;
    border-radius: 0.4rem;
    font-size: 0.8rem;
    font-weight: 600;
    white-space: nowrap;
  }
  [aria-pressed="true"],
  [aria-pressed]:hover {
    background: #fff2;
  }
  .mark {
    position: relative;
    display: flex;
  }
  b {
    position: absolute;
    top: -0.35rem;
    right: -0.25rem;
    min-width: 0.95rem;
    padding: 0 0.2rem;
    border-radius: 1rem;
    background: var(--gold);
    color: #28211d;
    font-size: 0.66rem;
    line-height: 0.95rem;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    button {
      flex: 1;
      flex-direction: column;
      justify-content: center;
      gap: 0;
      padding: 0;
      outline-offset: -0.2rem;
      font-size: 0.7rem;
    }
    b {
      top: -0.2rem;
      right: -0.55rem;
    }
  }
</style>
