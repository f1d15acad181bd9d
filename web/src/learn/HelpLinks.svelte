<!-- The help sheet's ways to the rules and to the tips. -->
<script lang="ts">
  import { address } from "../router.svelte";
  import { rulebook } from "../rules/rulebook.svelte";
  import { getTable } from "../table/state.svelte";
  import { t } from "../text/text.svelte";
  import { seeTips } from "./progress";
  import { showTipsIn, tipping } from "./tipping.svelte";

  const table = getTable();
  const game = /^\/games\/(\w+)$/.exec(address.path)?.[1];

  function switchTips(on: boolean) {
    if (on) seeTips([]);
    showTipsIn(on ? game! : null);
  }

  function openRules() {
    table.dialog = null;
    rulebook.at = "";
  }
</script>

{#if game}
  <label>
    <input
      type="checkbox"
      data-do="tips"
      checked={tipping.game === game}
      onchange={(event) => switchTips(event.currentTarget.checked)}
    />
    {t("learn-tips")}
  </label>
{/if}
<button class="button primary" data-do="help-rules" onclick={openRules}>{t("learn-rules")}</button>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    margin-right: auto;
  }
</style>
