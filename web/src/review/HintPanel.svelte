<!-- The best three turns. Each is numbered on the board, and the one in hand is ringed. -->
<script lang="ts">
  import { tick } from "svelte";
  import Icon from "../art/Icon.svelte";
  import { getTable } from "../table/state.svelte";
  import { t } from "../text/text.svelte";
  import TurnSummary from "./TurnSummary.svelte";
  import { gained, odds, whole } from "./figures";
  import type { Hints } from "./hints.svelte";
  import Reasons from "./Reasons.svelte";
  import type { Hint } from "./types";
  import "./study.css";

  let { hints, onchoose }: { hints: Hints; onchoose?: (hint: Hint) => void } = $props();
  const table = getTable();

  $effect(() => {
    const marked: HTMLElement[] = [];
    // Once a draft is begun, the workers have moved and the numbers would point at the wrong ones.
    const lists = table.draft?.steps.length ? [] : hints.pieces;
    const elsewhere = table.company.seat !== table.position.to_move;
    let wanted = true;
    void tick().then(() => {
      for (const piece of wanted ? new Set(lists.flat()) : []) {
        const element = document.querySelector<HTMLElement>(`[data-piece="${piece}"]`);
        if (!element || (elsewhere && element.closest('[data-part="company"]'))) continue;
        const numbers = lists.flatMap((pieces, index) => (pieces.includes(piece) ? [index + 1] : []));
        element.dataset.hinted = numbers.join("·");
        marked.push(element);
      }
    });
    return () => {
      wanted = false;
      for (const element of marked) delete element.dataset.hinted;
    };
  });

  function choose(index: number, hint: Hint) {
    hints.shown = index;
    onchoose?.(hint);
  }
</script>

<section data-study="tall" data-hints aria-label={t("hint-title")} aria-busy={!hints.answer}>
  <header>
    <h2 class="caption">{t(onchoose ? "hint-title-draft" : "hint-title")}</h2>
    <button aria-label={t("ui-close")} data-do="close-hints" onclick={hints.close}>
      <Icon name="close" size="1rem" />
    </button>
  </header>
  {#if !hints.answer}
    <p class="aside" role="status">{t("hint-thinking")}</p>
  {:else}
    <ol>
      {#each hints.answer.hints as hint, index (hint.text)}
        <li>
          <button
            class={{ shown: hints.shown === index }}
            data-hint={index + 1}
            onclick={() => choose(index, hint)}
            onfocus={(event) => event.currentTarget.matches(":focus-visible") && (hints.shown = index)}
            onpointerenter={(event) => event.pointerType === "mouse" && (hints.shown = index)}
          >
            <i>{index + 1}</i>
            <TurnSummary clauses={hint.clauses} set={table.set} />
            <span class="why">
              {#if hint.explanation.reasons.length}<Reasons
                  of={hint.explanation.reasons.slice(0, 1)}
                  against
                />{:else}<Reasons of={hint.reasons} />{/if}
            </span>
            <span class="worth" title={t("hint-figures-about")}>
              {t("hint-figures", {
                points: whole(hint.points),
                lead: gained(hint.lead),
                chance: odds(hint.chance),
              })}
            </span>
          </button>
        </li>
      {/each}
    </ol>
    <p class="aside" data-network>{t("review-by", { network: hints.answer.network })}</p>
    {#if hints.answer.rough}<p class="aside" data-rough>{t("review-rough")}</p>{/if}
  {/if}
</section>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    white-space: normal;
  }
  header button {
    display: flex;
    margin: -0.5rem;
    padding: 0.5rem;
  }
  ol {
    display: grid;
    gap: 0.3rem;
  }
  li > button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.1rem 0.3rem;
    width: 100%;
    padding: 0.3rem 0.35rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: var(--card);
    font-size: 0.76rem;
    line-height: 1.28;
  }
  li > .shown {
    border-color: #e8341c;
    box-shadow: 0 0 0 1px #e8341c;
  }
  i {
    width: 1.1rem;
    height: 1.1rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.7rem;
    font-style: normal;
    font-weight: 800;
    line-height: 1.1rem;
  }
  .why,
  .worth {
    grid-column: 1 / -1;
    text-align: start;
  }
  .worth {
    font-size: 0.92em;
    font-weight: 650;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    li > button {
      font-size: 0.82rem;
    }
    li > :not(.shown) .why {
      display: none;
    }
  }
</style>
