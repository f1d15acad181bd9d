<script lang="ts">
  import { t } from "../text/text.svelte";
  import { seeTips } from "./progress";
  import { showTipsIn, tipping } from "./tipping.svelte";

  let { game }: { game: string } = $props();

  function switchTips(on: boolean) {
    if (on) seeTips([]);
    showTipsIn(on ? game : null);
  }
</script>

<label>
  <input
    type="checkbox"
    data-do="tips"
    checked={tipping.game === game}
    onchange={(event) => switchTips(event.currentTarget.checked)}
  />
  {t("learn-tips")}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    margin-right: auto;
  }
</style>
