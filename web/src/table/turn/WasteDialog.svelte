<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { choose, settings } from "../../ui/settings.svelte";
  import { t } from "../../text/text.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { getTable } from "../state.svelte";
  import { wasteText } from "./waste";

  const table = getTable();
  const close = () => (table.dialog = null);
</script>

<Dialog name="waste" title={t("warning-title")} onclose={close}>
  {#each table.draft?.warnings ?? [] as waste, index (index)}
    <p>
      <Icon
        name={waste.good ?? waste.track ?? (waste.kind === "wage" ? "worker" : waste.kind)}
        size="1.8rem"
      />
      {wasteText(waste)}
    </p>
  {/each}
  <label>
    <input
      type="checkbox"
      checked={settings.warnings === "off"}
      onchange={(event) => choose("warnings", event.currentTarget.checked ? "off" : "on")}
    />
    {t("warning-off")}
  </label>
  {#snippet actions()}
    <button class="button" data-do="think-again" onclick={close}>{t("warning-back")}</button>
    <button class="button primary" data-do="confirm-anyway" data-first onclick={() => table.confirm(false)}>
      {t("warning-confirm")}
    </button>
  {/snippet}
</Dialog>

<style>
  p,
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  label {
    padding: 0.3rem;
    color: var(--soft);
  }
</style>
