<script lang="ts">
  import { TRACKS, type Company, type Track } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import { label, number, t } from "../../text/text.svelte";
  import Piece from "../Piece.svelte";
  import StandIn from "../StandIn.svelte";
  import { getTable } from "../state.svelte";

  let { company, inert }: { company: Company; inert: boolean } = $props();
  const table = getTable();
  const { tracks, prices } = $derived(table.set);
  const hasStar = (track: Track, step: number) =>
    track !== "income" && tracks[`${track}_stars`].includes(step);
</script>

{#each TRACKS as track (track)}
  {const marker = $derived(company.tracks[track])}
  <div
    class="track"
    role="group"
    aria-label={t("table-track", { track: label("track", track), value: marker.value })}
  >
    <Piece
      id="advance:{track}"
      class="head"
      {inert}
      label={t("table-advance", { track: label("track", track) })}
      about={() => [t(`about-track-${track}`), t("table-advance-about", { count: prices.advance })]}
      origin={tracks.source}
    >
      <Icon name={track} size="1.25rem" />
      {#if !inert && table.light(`advance:${track}`)}
        <span class="price"><Icon name="blueprints" size="0.7rem" />−{prices.advance}</span>
      {/if}
    </Piece>
    <p>
      <b>{t("table-track-name", { track: label("track", track) })} <StandIn origin={tracks.source} /></b>
      {t(`board-track-${track}`)}
    </p>
    <div class={["steps", { long: tracks[track].length > 14 }]}>
      {#each tracks[track] as value, step (step)}
        {const [whole, fraction] = $derived(number(track === "income" ? value / 1000 : value).split("."))}
        <Piece
          id="track:{track}:{step}"
          class={["step", step < marker.step && "passed", step === marker.step && "marker"]}
          {inert}
          label={t("table-track-step", { track: label("track", track), step: step + 1, value })}
          about={() => [t(`about-track-${track}`), hasStar(track, step) && t("table-track-star")]}
          origin={tracks.source}
        >
          <span>
            {whole}{#if fraction}<small>.{fraction}</small>{/if}
          </span>
          {#if hasStar(track, step)}<span class="star"><Icon name="star" size="0.6rem" /></span>{/if}
        </Piece>
      {/each}
    </div>
  </div>
{/each}

<style>
  .track {
    display: grid;
    flex: 1;
    grid-template: auto auto / 1.85rem minmax(0, 1fr);
    align-content: center;
    gap: 0.16rem 0.25rem;
  }
  .track :global(.head) {
    flex-direction: column;
    grid-row: span 2;
  }
  .price {
    display: flex;
    align-items: center;
    font-size: 0.66rem;
    font-weight: 700;
  }
  p {
    display: flex;
    justify-content: space-between;
    color: var(--soft);
    font-size: 0.66rem;
    line-height: 1;
    white-space: nowrap;
  }
  b {
    font-size: 0.7rem;
  }
  .steps {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 1px;
    height: 1.3rem;
    font-size: 0.68rem;
    font-weight: 600;
  }
  .long {
    grid-auto-flow: row;
    grid-template-columns: repeat(12, minmax(0, 1fr));
    height: 1.6rem;
    font-size: 0.6rem;
  }
  .steps :global(.step) {
    border-radius: 0.2rem;
    background: var(--paper-deep);
    white-space: nowrap;
  }
  .steps :global(.passed) {
    background: linear-gradient(var(--company) 0 0) bottom / 100% 0.2rem no-repeat var(--paper-deep);
  }
  .steps :global(.marker) {
    z-index: 1;
    margin: -0.06rem -0.08rem;
    border-radius: 0.3rem;
    background: var(--company);
    box-shadow:
      inset 0 -0.12rem 0 #0004,
      0 0.06rem 0.15rem #0007;
    color: #fff;
    font-size: 1.15em;
    font-weight: 800;
  }
  small {
    font-size: 0.72em;
    letter-spacing: -0.06em;
  }
  .star {
    position: absolute;
    top: -0.25rem;
    display: flex;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .track {
      grid-template-columns: 2.2rem minmax(0, 1fr);
      margin-bottom: 0.1rem;
    }
    .steps {
      height: 1.9rem;
      font-size: 0.72rem;
    }
  }
</style>
