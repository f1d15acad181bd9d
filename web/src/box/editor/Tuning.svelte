<!-- Fine-tuning the bots for a saved set, where the host can. -->
<script lang="ts">
  import { api, ask, report } from "../../api/client";
  import type { SavedSet, Schemas } from "../../api/types";
  import { inSet, loadSet } from "../../play/sets.svelte";
  import { t } from "../../text/text.svelte";
  import { command } from "../../ui/presses.svelte";

  let { saved }: { saved: SavedSet } = $props();
  const PATH = "/api/components/{set_id}/tuning";
  let tuning = $state.raw<Schemas["Tuning"] | null>(null);
  let network = $derived(saved.network);

  async function look() {
    tuning = await ask(api.GET(PATH, inSet(saved.id)));
    if (tuning.state === "kept") network = (await loadSet(saved.id)).network;
  }
  const start = command(async () => void (tuning = await ask(api.POST(PATH, inSet(saved.id)))));
  const stop = command(async () => void (tuning = await ask(api.DELETE(PATH, inSet(saved.id)))));

  $effect(() => {
    if (tuning && tuning.state !== "running") return;
    if (!tuning) return void look().catch(report);
    const timer = setInterval(() => look().catch(report), 3000);
    return () => clearInterval(timer);
  });
</script>

{#if tuning}
  <div data-tuning={tuning.state}>
    <h3>{t("box-tuning")}</h3>
    <p>{t("box-tuning-about", { minutes: tuning.minutes })}</p>
    {#if network}<p>{t("box-tuning-network", { network })}</p>{/if}
    {#if tuning.state !== "idle"}<p role="status">{t(`box-tuning-${tuning.state}`)}</p>{/if}
    {#if tuning.state === "running"}
      <progress value={tuning.progress}></progress>
      <button class="button" data-do="stop-tuning" onclick={stop}>{t("ui-cancel")}</button>
    {:else if tuning.obstacle}
      <p>{t(`server-tuning-${tuning.obstacle}`)}</p>
    {:else}
      <button class="button" data-do="tune" onclick={start}>{t("box-tuning-start")}</button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    justify-items: start;
    gap: 0.4rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--line);
    font-size: 0.88rem;
  }
</style>
