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
      <span class="sign">
        <Icon name={track} size="1.2rem" />
        {#if !inert && table.light(`advance:${track}`)}
          <Icon name="blueprints" size="0.8rem" />−{prices.advance}
        {/if}
      </span>
      <span>{t("table-track-name", { track: label("track", track) })}</span>
    </Piece>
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
          {#if hasStar(track, step)}<span class="star"><Icon name="star" size="0.72rem" /></span>{/if}
        </Piece>
      {/each}
    </div>
    <span class="mark"><StandIn origin={tracks.source} /></span>
  </div>
{/each}

<style>
  .track {
    display: grid;
    flex: 1;
    grid-template-columns: 3.3rem minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.15rem;
  }
  .track :global(.head) {
    flex-direction: column;
    color: var(--soft);
    font-size: 0.6rem;
    font-weight: 650;
    white-space: nowrap;
  }
  .sign {
    display: flex;
    align-items: center;
    color: var(--ink);
  }
  .steps {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.08rem;
    height: 1.65rem;
    font-size: 0.7rem;
    font-weight: 600;
  }
  .long {
    grid-auto-flow: row;
    grid-template-columns: repeat(12, minmax(0, 1fr));
    height: 2rem;
    font-size: 0.62rem;
  }
  .steps :global(.step) {
    border-radius: 0.2rem;
    background: var(--paper-deep);
    white-space: nowrap;
  }
  .steps :global(.passed) {
    background: color-mix(in srgb, var(--company) 24%, var(--paper));
  }
  .steps :global(.marker) {
    z-index: 1;
    margin: -0.12rem -0.08rem;
    border-radius: 0.4rem;
    background: var(--company);
    box-shadow:
      inset 0 -0.12rem 0 #0004,
      0 0.06rem 0.15rem #0007;
    color: #fff;
    font-size: 1.15em;
    font-weight: 800;
  }
  small {
    font-size: 0.55em;
    letter-spacing: -0.06em;
  }
  .star {
    position: absolute;
    top: -0.35rem;
    display: flex;
  }
  .mark {
    color: var(--soft);
    font-size: 0.65rem;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .track {
      margin-bottom: 0.15rem;
    }
    .steps {
      height: 2.1rem;
      font-size: 0.76rem;
    }
  }
</style>
