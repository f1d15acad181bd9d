<!-- In a rated game, in place of the hint: what that means, and the two ways out. -->
<script lang="ts">
  import { api, ask } from "../api/client";
  import Icon from "../art/Icon.svelte";
  import Confirm from "../box/Confirm.svelte";
  import type { Connection } from "../play/connection.svelte";
  import { t } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { command } from "../ui/presses.svelte";

  let { connection }: { connection: Connection } = $props();
  let open = $state(false);
  let resigning = $state(false);
  const params = $derived({ path: { id: connection.id } });
  const unrate = command(async () => {
    await ask(api.POST("/api/games/{id}/unrate", { params }));
    await connection.refresh();
  });
  const resign = command(async () => {
    await ask(api.POST("/api/games/{id}/resign", { params }));
    await connection.refresh();
  });
</script>

<button class="button" data-do="rated" aria-label={t("rated")} onclick={() => (open = true)}>
  <Icon name="chart" /><span>{t("rated")}</span>
</button>
{#if open}
  <Dialog name="rated" title={t("rated")} onclose={() => (open = false)}>
    <p>{t("rated-about")}</p>
    {#snippet actions()}
      <button class="button" data-do="resign" onclick={() => ([open, resigning] = [false, true])}>
        {t("rated-resign")}
      </button>
      <button class="button" data-do="unrate" onclick={unrate}>{t("rated-unrate")}</button>
      <button class="button primary" data-first onclick={() => (open = false)}>{t("rated-play-on")}</button>
    {/snippet}
  </Dialog>
{:else if resigning}
  <Confirm topic="rated-resign" yes={t("rated-resign")} onyes={resign} onclose={() => (resigning = false)} />
{/if}

<style>
  @media (max-width: 599px) {
    button span {
      display: none;
    }
  }
</style>
