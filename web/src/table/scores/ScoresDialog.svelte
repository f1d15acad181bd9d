<!-- The result; or, during play, the result if the game ended now. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { PACES, prefersStill, settings } from "../../ui/settings.svelte";
  import { cue } from "../../ui/sound.svelte";
  import CountUp from "./CountUp.svelte";
  import { sharePicture } from "./picture";
  import Crest from "../../art/Crest.svelte";
  import Icon from "../../art/Icon.svelte";
  import { list, number, t } from "../../text/text.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { getTable } from "../state.svelte";
  import Breakdown from "./Breakdown.svelte";
  import PointsChart from "./PointsChart.svelte";
  import Standings from "./Standings.svelte";

  interface Props {
    outcome?: Snippet;
    /** The game has just ended at this screen. */
    celebrate: boolean;
    onshown: () => void;
  }
  let { outcome, celebrate, onshown }: Props = $props();
  const table = getTable();
  const scores = $derived(table.scene.final_scores.toSorted((a, b) => b.total - a.total));
  const winners = $derived(table.position.winners);
  const pace = $derived(prefersStill.current ? 0 : 0.6 * PACES[settings.speed]);
  const counting = $derived(celebrate && table.over && pace > 0);
  $effect(() => void (celebrate && table.over && !pace && announce()));

  function announce() {
    cue(winners.some((seat) => table.mine.includes(seat)) ? "win" : "end");
    onshown();
  }
  const close = () => (counting ? announce() : (table.dialog = null));
</script>

{#snippet study()}
  {#if table.view.replay && table.log.length}
    <a class="button" data-do="replay" href={table.view.replay}><Icon name="replay" />{t("replay")}</a>
  {/if}
  {#if table.view.review && table.log.length}
    <a class="button" data-do="review" href={table.view.review}><Icon name="review" />{t("review-game")}</a>
  {/if}
{/snippet}

{#snippet actions()}
  <div class="links">
    {#if table.controller.record}
      <a class="button" data-do="export" href={table.controller.record} download>
        <Icon name="download" />{t("home-export")}
      </a>
    {/if}
    <button class="button" data-do="picture" onclick={() => sharePicture(table)}>
      <Icon name="upload" />{t("end-picture")}
    </button>
    {@render study()}
  </div>
  <button class="button" data-first onclick={close}>{t("scores-see-table")}</button>
  {#if table.controller.rematch}
    <button class="button primary" data-do="rematch" onclick={() => table.controller.rematch?.()}>
      {t("scores-rematch")}
    </button>
  {/if}
{/snippet}

<Dialog
  name={table.over ? "result" : "scores"}
  title={t(table.over ? "table-over" : "scores-now")}
  width="62rem"
  onclose={close}
  actions={counting
    ? undefined
    : table.over
      ? actions
      : table.view.replay && table.log.length
        ? study
        : undefined}
>
  {#if counting}<CountUp {pace} ondone={announce} />{/if}
  <div class="sheet" style:display={counting ? "none" : undefined}>
    {#if table.over}
      <div class="victory">
        <svg viewBox="0 0 800 110" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
          <rect width="800" height="110" fill="url(#seigaiha)" opacity=".22" />
          <use href="#crane" transform="translate(232 20) scale(0.9)" />
          <use href="#crane" transform="translate(150 66) scale(1.8)" />
          <use href="#crane" transform="translate(568 20) scale(-0.9 0.9)" />
          <use href="#crane" transform="translate(650 66) scale(-1.8 1.8)" />
        </svg>
        {#each winners as seat (seat)}<Crest colour={table.colour(seat)} size="3.6rem" />{/each}
        <div>
          <h3>{t("prompt-winners", { names: list(winners.map(table.name)), count: winners.length })}</h3>
          <p><Icon name="points" /> {number(scores[0].total)}</p>
        </div>
      </div>
      {#if outcome}<div class="outcome">{@render outcome()}</div>{/if}
    {:else}
      <p class="about">{t("scores-now-about")}</p>
    {/if}
    <div class="breakdown"><Breakdown {scores} /></div>
    <div class="chart"><PointsChart /></div>
  </div>
  {#if !table.over && !table.position.last_turns}
    <h3>{t("scores-regions")}</h3>
    <Standings standings={table.scene.standings} />
  {/if}
</Dialog>

<style>
  .outcome {
    overflow-wrap: anywhere;
  }
  .victory {
    position: relative;
    isolation: isolate;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2rem 0.8rem;
    padding: 1.1rem;
    border-radius: 0.6rem;
    background: var(--sea-deep);
    color: #f8f1df;
  }
  .victory > svg {
    position: absolute;
    z-index: -1;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  .victory h3 {
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }
  .victory p {
    color: #f3d27e;
    font-size: 1.2rem;
    font-weight: 800;
  }
  .about {
    color: var(--soft);
  }
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem 1.2rem;
  }
  .chart {
    width: min(100%, 30rem);
    margin-inline: auto;
  }
  .links {
    display: contents;
  }
  @media (max-width: 599px) {
    .links {
      display: flex;
      flex-wrap: wrap;
      gap: 0.3rem;
      width: 100%;
      font-size: 0.78rem;
    }
    .links .button {
      flex: auto;
      padding-inline: 0.4em;
    }
    .links :global(.icon) {
      display: none;
    }
  }
  @media (min-width: 800px) {
    .sheet {
      grid-template: auto auto 1fr / minmax(0, 1fr) minmax(0, 1.9fr);
    }
    .breakdown {
      grid-area: 1 / 2 / span 3;
    }
  }
</style>
