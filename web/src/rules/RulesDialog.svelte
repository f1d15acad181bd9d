<script lang="ts">
  import { report } from "../api/client";
  import { IS_SITE } from "../api/host";
  import { address } from "../ui/router.svelte";
  import { t, useNames } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Reference from "./Reference.svelte";
  import { rulebook } from "../ui/rulebook.svelte";
  import { preferredSet } from "../play/sets.svelte";

  let set = $state.raw(rulebook.set);
  if (!rulebook.set) preferredSet().then((saved) => (set = saved.components), report);
  useNames(() => set);
  // A drill from one's own game is named GAME-TURN.
  const game = /^\/games\/([\w-]+)|^\/drills\/(\w+)-\d+$/.exec(address.path)?.slice(1).find(Boolean);
  const query = game ? `?game=${game}` : "";
  // On the site a second tab would start a second engine.
  const target = IS_SITE ? undefined : "_blank";
  const onclick = () => IS_SITE && (rulebook.at = null);
</script>

<Dialog name="rules" title={t("learn-rules")} width="54rem" onclose={() => (rulebook.at = null)}>
  <div>
    {#if set}<Reference {set} options={rulebook.options} at={rulebook.at ?? ""} />{/if}
  </div>
  {#snippet actions()}
    <a class="button" href="/rules/aid{query}" {target} {onclick}>{t("rules-tab-aid")}</a>
    <a class="button" href="/rules/setup{query}" {target} {onclick}>{t("rules-tab-setup")}</a>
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
