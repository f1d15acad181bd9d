<!-- A link that carries the thing itself. -->
<script lang="ts">
  import { Refused } from "../api/client";
  import Copyable from "./Copyable.svelte";
  import { say, t } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { linkTo, type Kind } from "./links";
  import QrCode from "./QrCode.svelte";
  import "../ui/panels.css";

  let { kind, load, onclose }: { kind: Kind; load: () => Promise<string>; onclose: () => void } = $props();
  /** Above this, a phone's camera no longer reads it off a screen. */
  const QR_LENGTH = 2300;
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
</script>

<Dialog name="share" title={t(`share-${kind}`)} {onclose}>
  {#await load().then((text) => linkTo(kind, text))}
    <p role="status">{t("page-loading")}</p>
  {:then link}
    <p>{t("share-about")} {isLocal ? t("share-local") : ""}</p>
    {#if link.length <= QR_LENGTH}<QrCode text={link} />{:else}<p>{t("share-no-qr")}</p>{/if}
    <div class="stack"><Copyable text={link} /></div>
  {:catch error}
    <p role="alert">{error instanceof Refused ? say(error.said) : t("page-not-loaded")}</p>
  {/await}
</Dialog>

<style>
  div :global([data-copyable]) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
