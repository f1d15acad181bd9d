<!-- Where this browser keeps things, and whether the site works with no network. -->
<script lang="ts">
  import { t } from "../text/text.svelte";
  import { engine } from "./engine.svelte";
  import { offline } from "./offline.svelte";

  void Promise.resolve(navigator.storage?.persisted?.()).then((kept) => (offline.persistent = !!kept));
  const mode = $derived(!offline.possible ? "impossible" : offline.ready ? "ready" : "coming");
</script>

<p data-storage>
  {t(!engine.stored ? "site-unstored" : offline.persistent ? "site-persistent" : "site-may-be-cleared")}
</p>
<p data-offline-is={mode}>{t(`site-offline-${mode}`)}</p>
