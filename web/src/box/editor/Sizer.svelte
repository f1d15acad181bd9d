<!-- Buttons that lengthen and shorten a list. One without a handler is at its limit. -->
<script lang="ts">
  import { t } from "../../text/text.svelte";

  interface Props {
    /** The count, in words. */
    text: string;
    what: string;
    onmore: (() => void) | false;
    onfewer: (() => void) | false;
  }
  let { text, what, onmore, onfewer }: Props = $props();
</script>

<div>
  <span>{text}</span>
  <button
    class="button"
    data-do="fewer"
    aria-label={t("box-remove", { what })}
    disabled={!onfewer}
    onclick={onfewer || undefined}
  >
    −
  </button>
  <button
    class="button"
    data-do="more"
    aria-label={t("box-add", { what })}
    disabled={!onmore}
    onclick={onmore || undefined}
  >
    +
  </button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 0.3rem;
  }
  span {
    color: var(--soft);
    font-size: 0.85rem;
  }
  button {
    width: 2.5rem;
    min-height: 2.5rem;
    padding: 0;
  }
</style>
