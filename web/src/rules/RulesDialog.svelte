<script lang="ts">
  import { api, ask, report } from "../api/client";
  import type { Options } from "../api/options";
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
  let options = $state.raw<Options>();
  if (game)
    ask(api.GET("/api/games/{id}", { params: { path: { id: game } } })).then(
      (view) => (options = view.options),
      report,
    );
  const query = game ? `?game=${game}` : "";
</script>

<Dialog name="rules" title={t("learn-rules")} width="54rem" onclose={() => (rulebook.at = null)}>
  <div>
    {#if set}<Reference {set} {options} at={rulebook.at ?? ""} />{/if}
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
