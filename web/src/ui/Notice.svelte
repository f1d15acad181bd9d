<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { isRule } from "./rulebook.svelte";
  import RuleLink from "./RuleLink.svelte";
  import { say, t } from "../text/text.svelte";
  import { notice } from "../api/notices.svelte";

  $effect(() => {
    if (!notice.message) return;
    const timer = setTimeout(() => (notice.message = null), 12_000);
    return () => clearTimeout(timer);
  });
</script>

{#if notice.message}
  <!-- A popover lies over an open dialog too. -->
  {#key notice.message}<div
      role="alert"
      class={{ fine: notice.fine }}
      data-notice
      popover="manual"
      {@attach (box) => box.showPopover?.()}
    >
      <Icon name={notice.fine ? "check" : "warning"} />
      <p>
        {say(notice.message)}
        {#if isRule(notice.rule)}<RuleLink rule={notice.rule} />{/if}
      </p>
      <button aria-label={t("ui-close")} onclick={() => (notice.message = null)}>
        <Icon name="close" />
      </button>
    </div>{/key}
{/if}

<style>
  div {
    position: fixed;
    z-index: 50;
    inset: 3.2rem 0.6rem auto;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: fit-content;
    max-width: 36rem;
    margin: auto;
    padding: 0.4rem 0.4rem 0.4rem 0.9rem;
    border: 0;
    border-radius: 0.5rem;
    background: var(--vermilion);
    box-shadow: var(--raised);
    color: #fff;
    --link: #fff;
  }
  .fine {
    background: #1b2f4e;
  }
  button {
    padding: 0.5rem;
  }
</style>
