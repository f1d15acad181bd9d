<script lang="ts">
  import { report } from "../api/client";
  import { address } from "../ui/router.svelte";
  import { t } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Reference from "./Reference.svelte";
  import { rulebook } from "../ui/rulebook.svelte";
  import { standardSet } from "./shelf.svelte";

  let set = $state.raw(rulebook.set);
  if (!rulebook.set) standardSet().then((standard) => (set = standard), report);
  const game = /^\/games\/(\w+)/.exec(address.path)?.[1];
  const query = game ? `?game=${game}` : "";
</script>

<Dialog name="rules" title={t("learn-rules")} width="54rem" onclose={() => (rulebook.at = null)}>
  <div>
    {#if set}<Reference {set} at={rulebook.at ?? ""} />{/if}
  </div>
  {#snippet actions()}
    <a class="button" href="/rules/aid{query}" target="_blank">{t("rules-tab-aid")}</a>
    <a class="button" href="/rules/setup{query}" target="_blank">{t("rules-tab-setup")}</a>
  {/snippet}
</Dialog>

<style>
  div {
    margin-top: -0.6rem;
    font-size: max(14px, 0.95rem);
    --stick: -1rem;
    --behind: var(--paper);
  }
</style>
