<!-- The component editor's page. -->
<script lang="ts">
  import { api, ask, Refused } from "../../api/client";
  import NotFound from "../../ui/NotFound.svelte";
  import Page from "../../ui/Page.svelte";
  import { say, t } from "../../text/text.svelte";
  import { loadSet, STANDARD } from "../../play/sets.svelte";
  import Workbench from "./Workbench.svelte";

  let { id }: { id: string } = $props();
  const loading = $derived(Promise.all([loadSet(id), loadSet(STANDARD), ask(api.GET("/api/components"))]));
</script>

{#await loading then [saved, standard, { capacities }]}
  <Page title={t("box-way-editor")}><Workbench {saved} standard={standard.components} {capacities} /></Page>
{:catch error}
  <NotFound reason={error instanceof Refused ? say(error.said) : t("page-not-loaded")} />
{/await}
