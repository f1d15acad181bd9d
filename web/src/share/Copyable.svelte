<!-- Text to pass on. Plain http has neither the clipboard nor sharing, so it can always be selected. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../text/text.svelte";

  let { text, primary = true }: { text: string; primary?: boolean } = $props();
  let field: HTMLElement;
  let outcome = $state<"copied" | "selected" | null>(null);

  $effect(() => {
    if (outcome !== "copied") return;
    const timer = setTimeout(() => (outcome = null), 4000);
    return () => clearTimeout(timer);
  });

  async function copy() {
    getSelection()?.selectAllChildren(field);
    try {
      if (!document.execCommand("copy")) await navigator.clipboard.writeText(text);
      getSelection()?.removeAllRanges();
      outcome = "copied";
    } catch {
      outcome = "selected";
    }
  }

  // Closing the share sheet is no failure.
  const share = () =>
    navigator.share({ text }).catch((error: Error) => (error.name === "AbortError" ? undefined : copy()));
</script>

<p bind:this={field} class="text" data-copyable>{text}</p>
<div class="side-by-side">
  <button type="button" class={["button", { primary }]} data-do="copy" onclick={copy}>
    <Icon name={outcome === "copied" ? "check" : "copy"} />
    <span aria-live="polite">{t(outcome === "copied" ? "online-copied" : "online-copy")}</span>
  </button>
  {#if "share" in navigator}
    <button type="button" class="button" data-do="share" onclick={share}>
      <Icon name="upload" />{t("online-share")}
    </button>
  {/if}
</div>
{#if outcome === "selected"}<p class="fine-print" role="status">{t("online-selected")}</p>{/if}

<style>
  .text {
    padding: 0.5rem 0.65rem;
    border: 1px dashed var(--line);
    border-radius: 0.45rem;
    background: var(--card);
    font-size: 0.86rem;
    overflow-wrap: anywhere;
    white-space: pre-line;
    -webkit-user-select: all;
    user-select: all;
  }
  button {
    flex: 1;
  }
</style>
