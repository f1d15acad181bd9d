<!-- Says what is happening and what to do next, and holds the draft's buttons. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Amounts from "../../art/Amounts.svelte";
  import Crest from "../../art/Crest.svelte";
  import Icon from "../../art/Icon.svelte";
  import { settings } from "../../ui/settings.svelte";
  import { cap, list, t } from "../../text/text.svelte";
  import { getAdditions } from "../additions";
  import { draftText, turnText } from "../log/sentences";
  import { getTable } from "../state.svelte";
  import { contractText } from "./contracts";
  import { effectsOf } from "./effects";
  import Effects from "./Effects.svelte";
  import { promptKey } from "./prompts";
  import Redo from "./Redo.svelte";
  import Tray from "./Tray.svelte";
  import { wasteText } from "./waste";

  let { aids }: { aids?: Snippet } = $props();
  const table = getTable();
  const additions = getAdditions();
  const { draft, position, playing } = $derived(table);
  const seat = $derived(playing?.entry.seat ?? position.to_move ?? position.winners[0]);
  const begun = $derived(!!draft?.steps.length);
  const company = $derived(position.companies[table.home - 1]);
  const contract = $derived(table.made.findLast((step) => step.contract)?.contract);
  const undone = $derived(table.view.redoes ?? []);
  const warn = $derived(settings.warnings === "on");

  const prompt = $derived.by(() => {
    if (playing) return turnText(playing.entry, table);
    if (table.over)
      return t("prompt-winners", {
        names: list(position.winners.map(table.name)),
        count: position.winners.length,
      });
    if (!draft && additions?.prompt) return additions.prompt;
    if (!draft) return seat ? t("prompt-waiting", { name: table.name(seat) }) : "";
    const key = promptKey(table);
    if (draft.trial)
      return table.canConfirm ? t("online-plan-ready") : t("online-plan-prompt", { prompt: t(key) });
    return (table.mine.length > 1 ? `${table.name(seat)}: ` : "") + t(key);
  });
</script>

<section
  class={["board", { mine: draft, trial: draft?.trial }]}
  aria-label={t("turn-bar")}
  style:--company={seat && `var(--${table.colour(seat)})`}
>
  <div class="says">
    {#if seat}<Crest colour={table.colour(seat)} size="2rem" />{/if}
    <div>
      <p class={["prompt", { told: playing }]} data-prompt tabindex="-1">{prompt}</p>
      {#if draft && begun}
        <p class="draft" data-draft>
          <span class="deeds">{cap(draftText(draft, table))}</span>
          <Effects effects={effectsOf(draft)} />
          {#if warn && draft.waste.length}
            <span
              class="waste"
              role="img"
              aria-label={draft.waste.map(wasteText).join(" ")}
              title={draft.waste.map(wasteText).join(" ")}
            >
              <Icon name="warning" />
            </span>
          {/if}
        </p>
        {#if contract}
          <p class="draft contract" data-contract>
            {t("table-contract", { number: contract.slice(1) })} · {contractText(
              table.set.contracts.entries[contract],
            )}
          </p>
        {/if}
      {:else if draft && !draft.trial && table.view.canRestore}
        <Redo name="restore" said={t("undo-cancelled")} onredo={() => table.controller.restore?.()} />
      {:else if undone.length && !playing && !draft?.trial}
        <Redo
          name="redo"
          said={t("undo-done", {
            name: table.name(undone[0]),
            after: undone.length - 1,
            adjustments: table.view.undoneAdjustments ?? 0,
          })}
          onredo={() => table.controller.redo?.()}
        />
      {:else if draft}
        <p class="draft hint">{t(draft.trial ? "online-plan-hint" : "prompt-hint")}</p>
      {/if}
    </div>
  </div>
  <Tray />
  <div class="purse">
    <Amounts of={{ yen: company.yen, coal: company.coal, blueprints: company.blueprints }} style="held" />
    <span>
      {#each company.workers as colour, index (index)}<Icon name="worker-{colour}" size="1.15rem" />{/each}
    </span>
  </div>
  <div class="buttons">
    {#if draft}
      {@render aids?.()}
      <button
        class="button small"
        data-do="back"
        aria-label={t("turn-back")}
        aria-keyshortcuts="Backspace"
        disabled={!begun && !table.picked}
        onclick={() => table.back()}
      >
        <Icon name="back" /><span>{t("turn-back")}</span>
      </button>
      <button
        class="button small"
        data-do="cancel"
        aria-label={t("turn-cancel")}
        aria-keyshortcuts="Escape"
        disabled={!begun && !table.picked}
        onclick={() => table.cancel()}
      >
        <Icon name="close" /><span>{t("turn-cancel")}</span>
      </button>
      {#if draft.trial}{@render additions?.waiting()}{:else}
        <button
          class="button primary"
          data-do="confirm"
          aria-keyshortcuts="C"
          disabled={!table.canConfirm}
          onclick={() => table.confirm(warn)}
        >
          <Icon name="check" />{t("turn-confirm")}
        </button>{/if}
    {:else if playing && table.controller.skip}
      <button class="button" data-do="skip" onclick={() => table.controller.skip?.()}>
        <Icon name="skip" />{t("turn-skip")}
      </button>
    {:else if table.over}
      <button class="button primary" data-do="results" onclick={() => (table.dialog = "scores")}>
        {t("turn-results")}
      </button>
    {:else if !playing}
      {@render additions?.waiting()}
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: "says tray buttons" 100% / minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0 1.2rem;
    height: 100%;
    padding: 0 0.4rem 0 0.55rem;
  }
  .mine {
    border-color: var(--lit);
    background: var(--card);
  }
  .trial {
    border: 1px dashed var(--link);
    background: var(--level-2);
  }
  .says {
    display: grid;
    grid-area: says;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.6rem;
  }
  .prompt {
    outline: none;
    font-size: 1.02rem;
    font-weight: 750;
    line-height: 1.25;
  }
  .told {
    font-size: 0.92rem;
    font-weight: 600;
  }
  .draft {
    display: flex;
    align-items: center;
    gap: 0.7em;
    font-size: 0.8rem;
  }
  .draft :global(.amounts) {
    flex: none;
    max-width: 100%;
  }
  .deeds {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .hint,
  .deeds {
    color: var(--soft);
  }
  .contract,
  .purse {
    display: none;
  }
  .waste {
    display: flex;
    color: var(--loss);
  }
  .buttons {
    display: flex;
    grid-area: buttons;
    gap: 0.35rem;
    font-size: 0.88rem;
  }
  .primary {
    min-width: 7.5em;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    section {
      grid-template:
        "says says" minmax(2.6rem, auto) "tray tray" auto "purse buttons" 2.75rem / minmax(0, 1fr)
        auto;
      gap: 0 0.3rem;
      padding: 0.15rem 0.45rem 0.4rem;
    }
    .says {
      gap: 0.45rem;
      margin-bottom: 0.15rem;
    }
    .prompt {
      font-size: 0.95rem;
    }
    .told {
      font-size: 0.82rem;
    }
    .draft {
      flex-wrap: wrap;
      gap: 0.1em 0.7em;
      font-size: 0.76rem;
    }
    .hint {
      font-size: 0.72rem;
    }
    .deeds {
      white-space: normal;
    }
    .contract {
      display: block;
    }
    .purse {
      display: grid;
      grid-area: purse;
      gap: 0.15rem;
      font-size: min(0.8rem, 3.1vw);
    }
    .purse :global(.amounts) {
      flex-wrap: nowrap;
    }
    .purse > span {
      display: flex;
    }
    .buttons {
      gap: 0.25rem;
    }
    .buttons :global(.button) {
      min-width: 2.6rem;
      min-height: 2.75rem;
      padding: 0 0.6em;
    }
    .buttons .primary {
      min-width: 4.6rem;
    }
    .primary :global(.icon) {
      display: none;
    }
    .small span {
      display: none;
    }
    /* There the companies stand just above, and the buttons need the whole width. */
    :global([data-arrangement="sideways"]) .purse {
      display: none;
    }
  }
</style>
