<!-- The operator's button. Nobody else's page has a `network`. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { list, t } from "../../text/text.svelte";
  import { openNetwork, operator } from "./network.svelte";

  const { network } = $derived(operator);
  let busy = $state(false);

  async function turn(open: boolean) {
    busy = true;
    await openNetwork(open);
    busy = false;
  }
</script>

{#if network && !network.fixed && !network.open}
  <div class="offer stack">
    <p>{t("online-network-about")}</p>
    <button class="button primary" data-do="open-network" disabled={busy} onclick={() => turn(true)}>
      <Icon name="wifi" />{t("online-network-open")}
    </button>
    <p class="fine-print">{t("online-network-firewall")}</p>
  </div>
{:else if network && !network.fixed}
  <details>
    <summary>{t("online-network-trouble")}</summary>
    <div class="stack">
      <p class="fine-print">{t("online-network-advice")}</p>
      {#if network.urls.length > 1}
        <p class="fine-print">{t("online-network-others", { urls: list(network.urls.slice(1)) })}</p>
      {/if}
      <button class="button" data-do="close-network" disabled={busy} onclick={() => turn(false)}>
        {t("online-network-close")}
      </button>
    </div>
  </details>
{/if}

<style>
  .offer {
    padding: 0.8rem;
    border-radius: 0.5rem;
    background: var(--caution);
    font-size: 0.92rem;
  }
  summary {
    padding: 0.4rem 0;
    color: var(--link);
    font-size: 0.86rem;
    cursor: pointer;
  }
</style>
