<!-- Takes a set to the calculator on a phone, which is another visitor and has none of our sets. -->
<script lang="ts">
  import { api, ask, report } from "../api/client";
  import type { Schemas } from "../api/types";
  import Copyable from "../online/links/Copyable.svelte";
  import { loadNetwork, operator } from "../online/links/network.svelte";
  import NetworkSwitch from "../online/links/NetworkSwitch.svelte";
  import { t } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { inSet } from "./sets.svelte";
  import "../online/online.css";

  let { id, onclose }: { id: string; onclose: () => void } = $props();
  let link = $state.raw<Schemas["Link"] | null>(null);

  void loadNetwork();
  $effect(() => {
    void operator.network?.open;
    ask(api.GET("/api/components/{set_id}/link", inSet(id))).then((fresh) => (link = fresh), report);
  });
</script>

<Dialog name="phone" title={t("box-phone-title")} {onclose}>
  <div class="stack">
    <p>{t("box-phone-about")}</p>
    {#if link?.reach === "computer"}
      <p class="fine-print">{t("online-reach-computer")}</p>
    {:else if link}
      <img src={link.qr} alt={t("online-qr")} />
    {/if}
    <NetworkSwitch />
    {#if link}<Copyable text={link.url} primary={false} />{/if}
  </div>
</Dialog>

<style>
  img {
    justify-self: center;
    width: 14rem;
  }
</style>
