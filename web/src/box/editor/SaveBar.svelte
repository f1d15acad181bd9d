<script lang="ts">
  import { Refused, report } from "../../api/client";
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../text/text.svelte";
  import Confirm from "../Confirm.svelte";
  import { fileAddress } from "../../play/sets.svelte";
  import { getEditing } from "./editing.svelte";

  let { onfault }: { onfault: () => void } = $props();
  const editing = getEditing();
  let busy = $state(false);
  /** The saved set has changed or gone, so the draft can only become another. */
  let conflicted = $state(false);
  let discarding = $state(false);
  const settled = $derived(editing.saved.mine && !editing.dirty);

  async function save() {
    busy = true;
    try {
      if ((await editing.check()).length) return onfault();
      await editing.save(conflicted);
      conflicted = false;
    } catch (error) {
      conflicted ||= error instanceof Refused && ["set-changed", "no-set"].includes(error.code);
      report(error);
    } finally {
      busy = false;
    }
  }

  async function discard() {
    await editing.discard();
    conflicted = false;
  }
</script>

<div class="board" data-saved={settled}>
  <p role="status">
    {#if editing.faults.length}
      <button data-do="show-fault" onclick={onfault}>
        <Icon name="warning" />
        {t("box-faults", { count: editing.faults.length })}
      </button>
    {:else}
      {t(settled ? "box-saved" : editing.dirty ? "box-unsaved" : "box-untouched")}
    {/if}
  </p>
  {#if settled}
    <a class="button" data-do="export" href={fileAddress(editing.saved.id)} download>
      {t("box-export-short")}
    </a>
    <a class="button" data-do="calculator" href="/calculator?set={editing.saved.id}">{t("box-calculator")}</a>
    <a class="button primary" data-do="play" href="/new?set={editing.saved.id}">{t("box-play")}</a>
  {:else}
    {#if editing.dirty}
      <button class="button" data-do="discard" onclick={() => (discarding = true)}>{t("box-discard")}</button>
    {/if}
    <button class="button primary" data-do="save" disabled={busy} onclick={save}>
      <Icon name="check" />{t(conflicted ? "box-save-copy" : "home-save")}
    </button>
  {/if}
</div>

{#if discarding}
  <Confirm
    topic="box-discard"
    yes={t("box-discard")}
    onyes={() => discard().catch(report)}
    onclose={() => (discarding = false)}
  />
{/if}

<style>
  div {
    position: sticky;
    z-index: 2;
    bottom: 0.4rem;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.45rem 0.5rem 0.45rem 0.8rem;
    border-color: var(--soft);
    background: var(--card);
    font-size: 0.9rem;
  }
  /* A field that takes the focus must not hide behind this bar. */
  :global(html:has([data-saved])) {
    scroll-padding-bottom: 5rem;
  }
  p {
    flex: 1;
    font-size: 0.85rem;
    font-weight: 600;
  }
  p button {
    min-height: 2.4rem;
    color: var(--loss);
    text-align: start;
    text-decoration: underline;
  }
  div .button {
    min-height: 2.75rem;
    padding: 0 0.75em;
  }
</style>
