<!-- Who plays, and what their factories add to trains and ships. -->
<script lang="ts">
  import { RULES } from "../../api/rules";
  import { server } from "../../api/status.svelte";
  import type { ComponentSet } from "../../api/types";
  import Crest from "../../art/Crest.svelte";
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../text/text.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Confirm from "../Confirm.svelte";
  import OriginMark from "../OriginMark.svelte";
  import { getSheet } from "./sheet.svelte";
  import Stepper from "./Stepper.svelte";

  let { set }: { set: ComponentSet } = $props();
  const sheet = getSheet();
  const PERKS = ["train_influence", "ship_points"] as const;
  let dialog = $state<"players" | "clear" | null>(null);
</script>

<div class="buttons">
  <button class="button" data-do="players" onclick={() => (dialog = "players")}>
    <Icon name="pencil" />{t("calc-players", { count: sheet.count })}
  </button>
  <button class="button" data-do="clear" onclick={() => (dialog = "clear")}>{t("calc-clear")}</button>
</div>

{#if dialog === "players"}
  <Dialog name="players" title={t("calc-players-title")} onclose={() => (dialog = null)}>
    <Choice
      name="players"
      legend={t("new-players")}
      options={RULES.players}
      value={sheet.count}
      label={(count) => t("new-count", { count })}
      onchange={(count) => (sheet.count = count)}
    />
    <div class="seats">
      <span></span><span></span>
      <small><Icon name="trains" colour="vermilion" /><br />{t("calc-train-perk")}</small>
      <small><Icon name="ships" colour="vermilion" /><br />{t("calc-ship-perk")}</small>
      {#each sheet.players as player, index (index)}
        <Crest colour={sheet.colour(index + 1)} />
        <input
          type="text"
          maxlength={server.status?.name_length}
          aria-label={t("new-name", { seat: index + 1 })}
          placeholder={t(`company-${sheet.colour(index + 1)}`)}
          bind:value={player.name}
        />
        {#each PERKS as perk (perk)}
          <Stepper
            name="{perk}:{index + 1}"
            label="{sheet.name(index + 1)}: {t(`box-perk-${perk.replace('_', '-')}`)}"
            value={player[perk]}
            onchange={(value) => (player[perk] = value)}
          />
        {/each}
      {/each}
    </div>
    <p>{t("calc-perks-about")} <OriginMark origin={set.factories.source} /></p>
    {#snippet actions()}
      <button class="button primary" data-do="done" onclick={() => (dialog = null)}>{t("calc-done")}</button>
    {/snippet}
  </Dialog>
{:else if dialog === "clear"}
  <Confirm
    topic="calc-clear"
    yes={t("calc-clear")}
    onyes={() => sheet.clear()}
    onclose={() => (dialog = null)}
  />
{/if}

<style>
  .buttons {
    display: flex;
    gap: 0.4rem;
    font-size: 0.9rem;
  }
  .buttons :first-child {
    flex: 1;
  }
  .seats {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) min-content min-content;
    align-items: center;
    gap: 0.35rem;
  }
  input {
    padding: 0 0.4em;
    font-size: 1rem;
  }
  small {
    text-align: center;
  }
  p {
    color: var(--soft);
    font-size: 0.85rem;
  }
</style>
