<!-- What a piece says of itself: what it is, what touching it costs and gains, or why it cannot be touched. -->
<script lang="ts">
  import { on } from "svelte/events";
  import RuleLink from "../ui/RuleLink.svelte";
  import { t } from "../text/text.svelte";
  import { getTable } from "./state.svelte";
  import type { TipSource } from "./tips.svelte";
  import { previewOf } from "./turn/effects";
  import Effects from "./turn/Effects.svelte";
  import { reasonsAgainst } from "./turn/refusals";
  import { promptKey } from "./turn/prompts";

  let { source }: { source: TipSource } = $props();
  const table = getTable();
  const offers = $derived(table.offers.get(source.piece) ?? []);
  const choices = $derived(table.choicesFor(source.piece));
  const only = $derived(choices.length === 1 ? choices[0] : undefined);
  const refusals = $derived(reasonsAgainst(source.piece, table));
  const PLAYED = /^(worker|action|consolidate|advance|factory|space|tile|contract|reward)\b/;
  const untimely = $derived(!!table.draft && !offers.length && PLAYED.test(source.piece));

  function stand(tip: HTMLElement) {
    const [piece, own, gap] = [source.anchor.getBoundingClientRect(), tip.getBoundingClientRect(), 10];
    const left = Math.min(piece.x + piece.width / 2 - own.width / 2, innerWidth - own.width - gap);
    const above = piece.top - own.height - gap;
    const top = above > gap ? above : Math.min(piece.bottom + gap, innerHeight - own.height - gap);
    tip.style.translate = `${Math.round(Math.max(gap, left))}px ${Math.round(top)}px`;
  }
</script>

<div
  id="tip"
  role="tooltip"
  onpointerdown={(event) => event.stopPropagation()}
  {@attach (tip) => on(tip, "click", () => table.tips.hide())}
  {@attach stand}
>
  <strong>{source.label()}</strong>
  {#each refusals as { rule, text } (text)}
    <p class="refusal" data-refusal={rule}><b>{t("table-rule", { rule })}</b> {text}</p>
    <!-- A tip that follows the pointer would be gone before the link was reached. -->
    {#if source.asked}<RuleLink {rule} />{/if}
  {/each}
  {#each source.about() as line, index (index)}<p>{line}</p>{/each}
  {#if only}
    {#await table.controller.prepare?.(only.number)}
      <p hidden aria-busy="true"></p>
    {:then next}
      {const { effects, forced } = $derived(previewOf(only, table, next ?? undefined))}
      {#if forced}<p>{t("turn-forced", { deeds: forced })}</p>{/if}
      <!-- It may come late, and the tip must then make room for it. -->
      <p class="preview" data-preview {@attach (line) => stand(line.parentElement!)}>
        <Effects {effects} influence />
      </p>
    {/await}
  {/if}
  {#if untimely}<p class="note" data-untimely>{t("turn-not-now", { prompt: t(promptKey(table)) })}</p>{/if}
  {#if source.origin() === "stand-in"}<p class="note">{t("table-stand-in")}</p>{/if}
  {#if source.origin() === "likely"}<p class="note">{t("table-likely")}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 30;
    top: 0;
    left: 0;
    display: grid;
    gap: 0.3rem;
    width: max-content;
    max-width: min(20rem, 100vw - 20px);
    padding: 0.6rem 0.75rem;
    border: 1px solid var(--soft);
    border-radius: 0.5rem;
    background: var(--card);
    box-shadow: 0 0.4rem 1.4rem #0006;
    font-size: 0.82rem;
    pointer-events: none;
  }
  /* A tap that puts it away must not play the piece beneath. */
  @media (hover: none) {
    div {
      pointer-events: auto;
    }
  }
  strong {
    font-size: 0.92rem;
  }
  .refusal {
    padding-left: 0.5rem;
    border-left: 0.2rem solid;
    color: var(--loss);
  }
  .preview {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6em;
    font-size: 0.92rem;
    font-weight: 700;
  }
  .preview:not(:has(*)) {
    display: none;
  }
  .note {
    color: var(--soft);
    font-size: 0.72rem;
  }
</style>
