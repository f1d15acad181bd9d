<!-- A link, as a QR code and as text. -->
<script lang="ts">
  import { t } from "../../text/text.svelte";
  import type { Link } from "../types";
  import Copyable from "../../share/Copyable.svelte";
  import { operator } from "./network.svelte";

  let { link }: { link: Link } = $props();
  const travels = $derived(link.reach !== "computer");
</script>

<div class="address">
  {#if travels}<img src={link.qr} alt={t("online-qr")} />{/if}
  <div class="stack"><Copyable text={link.url} primary={travels} /></div>
</div>
<p class="fine-print" data-reach={link.reach}>
  {t(`online-reach-${link.reach}`)}
  {#if !travels && !operator.network}{t("online-ask-operator")}{/if}
</p>

<style>
  .address {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.7rem;
  }
  img {
    width: 10.5rem;
    height: 10.5rem;
    border: 1px solid var(--line);
    border-radius: 0.45rem;
    background: #fff;
  }
  .stack {
    flex: 1 1 12rem;
    gap: 0.5rem;
  }
</style>
