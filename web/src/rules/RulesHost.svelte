<!-- Fetches the reference when it is first asked for. -->
<script lang="ts">
  import { address } from "../ui/router.svelte";
  import { withText } from "../text/text.svelte";
  import { notify } from "../api/notices.svelte";
  import { rulebook } from "../ui/rulebook.svelte";

  const open = $derived(rulebook.at !== null);

  $effect(() => {
    void address.path;
    rulebook.at = null;
  });

  const load = () =>
    withText("rules", import("./RulesDialog.svelte")).catch(() => {
      rulebook.at = null;
      notify({ key: "page-not-loaded" });
    });
</script>

{#if open}
  {#await load() then module}
    {#if module}<module.default />{/if}
  {/await}
{/if}
