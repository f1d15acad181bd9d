<!-- Saving everything as one file, and adding such a file to what is here. -->
<script lang="ts">
  import { chosenFile, saveFile } from "../api/files";
  import { IS_SITE } from "../api/host";
  import Icon from "../art/Icon.svelte";
  import { install, installer } from "../online/alerts/install.svelte";
  import { say, t } from "../text/text.svelte";
  import { command } from "../ui/presses.svelte";
  import { makeBackup, restoreBackup, type Outcome } from "../share/backup";

  let { onrestored }: { onrestored?: () => void } = $props();
  let count = $state(0);
  let outcome = $state.raw<Outcome | null>(null);
  let file: File | undefined;

  const save = command(async () => {
    count = 0;
    saveFile(
      `nippon-${new Date().toLocaleDateString("sv")}.json`,
      await makeBackup((games) => (count = games)),
    );
  });
  const restore = command(async () => {
    [count, outcome] = [0, null];
    outcome = await restoreBackup(file!, (done) => (count = done));
    onrestored?.();
  });
  const busy = $derived(save.busy || restore.busy);
</script>

<section class="board" aria-busy={busy} data-backup>
  <h2>{t("backup-title")}</h2>
  {#if IS_SITE}
    {#await import("../site/SiteFacts.svelte") then { default: SiteFacts }}<SiteFacts />{/await}
  {/if}
  <p>{t("backup-about")}</p>
  <div>
    <button class="button" data-do="save-backup" disabled={busy} onclick={save}>
      <Icon name="download" />{t("backup-save")}
    </button>
    <label class="button">
      <Icon name="upload" />{t("backup-restore")}
      <input
        class="unseen"
        type="file"
        data-do="restore-backup"
        disabled={busy}
        onchange={(event) => (file = chosenFile(event.currentTarget)) && restore()}
      />
    </label>
    {#if installer.offer}
      <button class="button" data-do="install" onclick={install}>
        <Icon name="phone" />{t("site-install")}
      </button>
    {/if}
  </div>
  {#if busy}<p role="status">{t("backup-working", { count })}</p>{/if}
  {#if outcome}
    <p role="status" data-restored={outcome.added}>
      {t("backup-restored", { added: outcome.added, known: outcome.known })}
    </p>
    {#each outcome.faults as fault, index (index)}<p class="fault">{say(fault)}</p>{/each}
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.5rem;
    padding: 0.9rem;
    font-size: 0.9rem;
  }
  h2 {
    font-size: 1.25rem;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 0.18rem solid var(--link);
  }
  .fault {
    color: var(--loss);
    overflow-wrap: anywhere;
  }
</style>
