<!-- In place of the turn bar: the controls of a replay, over a strip of each seat's chance. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { endsRound } from "../table/log/events";
  import { getTable } from "../table/state.svelte";
  import { t } from "../text/text.svelte";
  import { isFault } from "./grades";
  import PlayOn from "./PlayOn.svelte";
  import type { Line, Replay } from "./replay.svelte";
  import { odds } from "./figures";
  import Crest from "../art/Crest.svelte";
  import "./study.css";

  let { replay }: { replay: Replay } = $props();
  const table = getTable();
  const { game, total, course, verdicts } = $derived(replay.analysis);
  const { wanted } = $derived(replay);
  const place = $derived(t("replay-place", { turn: wanted, total }));
  const faults = $derived(verdicts.filter(isFault));
  const share = (turn: number) => `${(100 * turn) / Math.max(1, total)}%`;
  // The end of the game, and the chances, are those of the turn that was played.
  const over = $derived(replay.shown?.scene.position.phase === "over");
  let forking = $state.raw<Line | null>(null);

  /** The band of a seat and all after it; each is painted over the one before. */
  function band(seat: number): string {
    const top = (row: number[]) => row.slice(0, seat - 1).reduce((sum, chance) => sum + chance, 0);
    return `0,1 ${course!.chances.map((row, turn) => `${turn},${top(row)}`).join(" ")} ${total},1`;
  }

  const MOVES: Record<string, () => void> = {
    ArrowLeft: () => replay.go(wanted - 1),
    ArrowRight: () => replay.go(wanted + 1),
    Home: () => replay.go(0),
    End: () => replay.go(total),
    PageUp: () => replay.jump("round", -1),
    PageDown: () => replay.jump("round", 1),
    BracketLeft: () => replay.jump("fault", -1),
    BracketRight: () => replay.jump("fault", 1),
  };

  /** With Shift the arrows still walk over the pieces. */
  function onkeydowncapture(event: KeyboardEvent) {
    const move = MOVES[event.key] ?? MOVES[event.code];
    const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
    if (!move || modified || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    move();
  }
</script>

<svelte:window {onkeydowncapture} />

{#snippet control(name: string, key: string, icon: string, possible: boolean)}
  <button
    class="button"
    data-do={name}
    aria-label={t(`replay-${name}`)}
    title={t(`replay-${name}`)}
    aria-disabled={!possible}
    onclick={() => possible && MOVES[key]()}
  >
    <Icon name={icon} />
  </button>
{/snippet}

<section class="board" aria-label={t("replay")}>
  <div class="controls">
    {@render control("first", "Home", "first", wanted > 0)}
    {@render control("previous", "ArrowLeft", "back", wanted > 0)}
    {@render control("next", "ArrowRight", "next", wanted < total)}
    {@render control("last", "End", "last", wanted < total)}
    {#if faults.length}
      {@render control("next-fault", "BracketRight", "warning", !!replay.nearest("fault", 1))}
    {/if}
  </div>
  <div class="strip">
    {#if course && total}
      <svg viewBox="0 0 {total} 1" preserveAspectRatio="none" aria-hidden="true" data-strip>
        {#each table.seats as { seat, colour } (seat)}<polygon
            points={band(seat)}
            fill="var(--{colour})"
          />{/each}
      </svg>
    {/if}
    {#each game!.log.filter(endsRound) as { number } (number)}
      <i class="round" style:left={share(number)}></i>
    {/each}
    {#each faults as { number, grade } (number)}<i class={["fault", grade]} style:left={share(number)}
      ></i>{/each}
    <i class="cursor" style:left={share(wanted)}></i>
    <input
      type="range"
      min="0"
      max={total}
      value={wanted}
      aria-label={t("replay-position")}
      aria-valuetext={place}
      oninput={(event) => replay.go(event.currentTarget.valueAsNumber)}
    />
  </div>
  <div class="place">
    <b data-place>{place}</b>
    {#if replay.better}
      <span>{t("review-better-turn")}</span>
    {:else if course}
      <span title={t(course.rough ? "review-rough" : "review-chances")}>
        {#each table.seats as { seat, colour, name } (seat)}
          <span>
            <Crest {colour} size="1.1em" /><span class="unseen">{name}</span>
            {course.rough ? "≈" : ""}{odds(
              (replay.walk.shown?.chances ?? course.chances[wanted])?.[seat - 1] ?? 0,
              over,
            )}
          </span>
        {/each}
      </span>
    {/if}
  </div>
  {#if game!.you.may_analyse}
    <button class="button primary" data-do="play-on" disabled={over} onclick={() => (forking = replay.line)}>
      {t("replay-play-on")}
    </button>
  {/if}
</section>
{#if forking}<PlayOn game={game!} line={forking} onclose={() => (forking = null)} />{/if}

<style>
  section {
    display: grid;
    grid-template: "controls strip place play" 100% / auto minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0 0.8rem;
    height: 100%;
    padding: 0 0.4rem;
    font-size: 0.88rem;
  }
  .controls {
    display: flex;
    grid-area: controls;
    gap: 0.25rem;
  }
  .controls .button {
    padding: 0 0.7em;
  }
  [aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
  .primary {
    grid-area: play;
  }
  .strip {
    position: relative;
    grid-area: strip;
    height: 2.3rem;
    border-radius: 0.25rem;
    background: var(--line);
  }
  .strip:has(:focus-visible) {
    outline: 0.18rem solid var(--link);
    outline-offset: 0.1rem;
  }
  svg,
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
  }
  input {
    opacity: 0;
    cursor: ew-resize;
    appearance: none;
    touch-action: none;
  }
  /* With no width, the thumb is always right under the pointer. */
  input::-webkit-slider-thumb {
    width: 1px;
    height: 2.3rem;
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 1px;
    border: 0;
  }
  i {
    position: absolute;
    translate: -50%;
  }
  .round {
    width: 1px;
    height: 100%;
    background: #fff8;
  }
  .fault {
    bottom: 0.12rem;
    width: 0.36rem;
    height: 0.36rem;
    border: 1px solid #28211d;
    border-radius: 50%;
    background: #ffd24a;
  }
  .blunder {
    width: 0.5rem;
    height: 0.5rem;
    border-color: #fff;
    background: #e8341c;
  }
  .cursor {
    top: -0.15rem;
    bottom: -0.15rem;
    width: 0.4rem;
    border: 0.09rem solid #28211d;
    border-radius: 0.2rem;
    background: #fff;
  }
  .place {
    display: grid;
    grid-area: place;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .place > span {
    display: flex;
    font-size: 0.76rem;
  }
  .place > span > span {
    position: relative;
    min-width: 4.3em;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    section {
      grid-template: "place place" auto "strip strip" auto "controls play" 2.75rem / minmax(0, 1fr) auto;
      gap: 0.3rem;
      padding: 0.3rem 0.45rem 0.4rem;
      font-size: 0.82rem;
    }
    .place {
      display: flex;
      align-items: center;
      justify-content: space-between;
    }
    .strip {
      height: 1.9rem;
    }
    .button {
      min-height: 2.75rem;
    }
    .controls .button {
      flex: 1;
      min-width: 0;
      padding: 0;
    }
    .primary {
      padding: 0 0.6em;
    }
    :global([data-arrangement="sideways"]) section {
      grid-template: "place" auto "strip" auto "controls" auto "play" auto / minmax(0, 1fr);
      & .place {
        flex-wrap: wrap;
      }
      & .button {
        min-height: 2.1rem;
      }
    }
  }
</style>
