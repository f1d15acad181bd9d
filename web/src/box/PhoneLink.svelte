<!-- Takes a set to the calculator on a phone, which is another visitor and has none of our sets. -->
<script lang="ts">
  import { api, ask } from "../api/client";
  import { loadNetwork } from "../online/links/network.svelte";
  import Shareable from "../online/links/Shareable.svelte";
  import { t } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { inSet } from "../play/sets.svelte";
  import "../ui/panels.css";

  let { id, onclose }: { id: string; onclose: () => void } = $props();
  const load = () => ask(api.GET("/api/components/{set_id}/link", inSet(id)));
</script>

<Dialog name="phone" title={t("box-phone-title")} {onclose}>
  <div class="stack">
    <p>{t("box-phone-about")}</p>
    {#await loadNetwork() then}<Shareable {load} />{/await}
  </div>
</Dialog>
