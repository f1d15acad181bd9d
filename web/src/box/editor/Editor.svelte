<!-- The component editor's page. -->
<script lang="ts">
  import { api, ask, Refused } from "../../api/client";
  import NotFound from "../../ui/NotFound.svelte";
  import Page from "../../ui/Page.svelte";
  import { say, t } from "../../text/text.svelte";
  import { loadSet, SHIPPED } from "../../play/sets.svelte";
  import { nearest } from "./drafts";
  import Workbench from "./Workbench.svelte";

  let { id }: { id: string } = $props();
  const loading = $derived(
    Promise.all([loadSet(id), Promise.all(SHIPPED.map(loadSet)), ask(api.GET("/api/components"))]),
  );
</script>

{#await loading then [saved, shipped, { capacities }]}
  <Page title={t("box-way-editor")}>
    <Workbench
      {saved}
      standard={nearest(
        saved.components,
        shipped.map(({ components }) => components),
      )}
      {capacities}
    />
  </Page>
{:catch error}
  <NotFound reason={error instanceof Refused ? say(error.said) : t("page-not-loaded")} />
{/await}
