<!-- A challenge's goal, and how it came out. -->
<script lang="ts">
  import { api, ask, report } from "../api/client";
  import { t } from "../text/text.svelte";
  import { command } from "../ui/presses.svelte";
  import { cueOn } from "../ui/sound.svelte";
  import { startChallenge, type Challenge } from "./challenges";

  let { game, challenge }: { game: string; challenge: Challenge } = $props();
  const { id, facts, result } = $derived(challenge);
  const again = command(() => startChallenge(id));

  cueOn("win", () => result === "met");
  $effect(() => {
    if (result !== "met") return;
    ask(api.POST("/api/games/{id}/challenge", { params: { path: { id: game } } })).catch(report);
  });
</script>

<section role="status" data-goal={result}>
  {#if result === "open"}
    <details>
      <summary><b>{t(`challenge-${id}-goal`, facts)}</b></summary>{t(`challenge-${id}-advice`)}
    </details>
  {:else}
    <p><b>{t(`challenge-${result}`)}</b> {t(`challenge-${id}-advice`)}</p>
    <button class={["button", { primary: result === "missed" }]} data-do="again" onclick={again}>
      {t("challenge-again")}
    </button>
    <a class={["button", { primary: result === "met" }]} href="/challenges">{t("study-tab-challenges")}</a>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
    font-size: 0.85rem;
  }
  p {
    flex: 1 1 14rem;
  }
</style>
