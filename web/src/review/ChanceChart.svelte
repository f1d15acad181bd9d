<!-- Each seat's chance of winning, with the mistakes on the line of whoever made them. -->
<script lang="ts">
  import Crest from "../art/Crest.svelte";
  import LineEnds from "../art/LineEnds.svelte";
  import { go } from "../ui/router.svelte";
  import { endsRound, scoringOf } from "../table/log/events";
  import { t } from "../text/text.svelte";
  import type { GameReview } from "./review.svelte";
  import TurnSummary from "./TurnSummary.svelte";
  import { odds, percent } from "./figures";
  import GradeMark from "./GradeMark.svelte";
  import { isFault } from "./grades";
  import { addressOf } from "./replay.svelte";
  import "./study.css";

  let { analysis, focus }: { analysis: GameReview; focus: number } = $props();
  const { total, verdicts } = $derived(analysis);
  const { seats, log } = $derived(analysis.game!);
  const rows = $derived(analysis.course!.chances);
  let width = $state(0);
  let pointed = $state<number | null>(null);
  let mouse = false;

  const [LEFT, TOP, BARS] = [36, 10, 46];
  const right = $derived(Math.max(LEFT + 1, width - 24));
  const bottom = $derived(width < 500 ? 170 : 220);
  const x = (turn: number) => LEFT + ((right - LEFT) * turn) / Math.max(1, total);
  const y = (chance: number) => bottom - (bottom - TOP) * chance;
  const rounds = $derived(log.filter(endsRound));
  const faded = (seat: number) => (focus && focus !== seat ? 0.45 : 1);
  const turn = $derived(pointed ?? total);
  const entry = $derived(pointed ? log[pointed - 1] : undefined);

  const ends = $derived(
    seats.map(({ seat, colour }) => ({ colour, y: y(rows.at(-1)![seat - 1]), opacity: faded(seat) })),
  );

  function point(event: PointerEvent & { currentTarget: Element }) {
    mouse = event.pointerType === "mouse";
    const along = event.clientX - event.currentTarget.getBoundingClientRect().left - LEFT;
    pointed = Math.max(0, Math.min(total, Math.round((along * total) / (right - LEFT))));
  }
</script>

<div bind:clientWidth={width}>
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the list of turns has the same links) -->
  <svg
    {width}
    height={bottom + BARS + 24}
    role="img"
    aria-label={t("review-chances")}
    data-chances
    onpointermove={point}
    onpointerdown={point}
    onpointerleave={() => mouse && (pointed = null)}
    onclick={() => mouse && go(addressOf(analysis.id, turn))}
  >
    {#each [0, 0.25, 0.5, 0.75, 1] as chance (chance)}
      <path d="M{LEFT} {y(chance)}H{right}" class="grid" />
      <text x={LEFT - 5} y={y(chance) + 4} text-anchor="end">{percent(chance)}</text>
    {/each}
    {#each rounds as { number, round }, index (number)}
      {const from = $derived(x(rounds[index - 1]?.number ?? 0))}
      <path
        d="M{x(number)} {TOP}V{bottom + BARS + 6}"
        class={["grid", { scoring: scoringOf(rounds[index]) }]}
      />
      <text x={(from + x(number)) / 2} y={bottom + BARS + 19} text-anchor="middle">
        {x(number) - from > 48 ? t("scores-chart-round", { round }) : round}
      </text>
    {/each}
    <text x={LEFT - 5} y={bottom + 22} text-anchor="end">{t("review-chart-loss")}</text>
    {#each verdicts as { number, seat, loss } (number)}
      <path
        d="M{x(number)} {bottom + 9}v{Math.min(BARS - 4, 2.6 * loss)}"
        stroke="var(--{seats[seat - 1].colour})"
        stroke-width={Math.min(8, (0.7 * (right - LEFT)) / total)}
        opacity={faded(seat)}
        class="ink"
      />
    {/each}
    {#each seats as { seat, colour } (seat)}
      <polyline
        class="ink"
        points={rows.map((row, turn) => `${x(turn)},${y(row[seat - 1])}`).join(" ")}
        stroke="var(--{colour})"
        opacity={faded(seat)}
      />
    {/each}
    <LineEnds {ends} x={right + 13} {bottom} />
    {#each verdicts.filter(isFault) as { number, seat, grade } (number)}
      {#if faded(seat) === 1}
        <circle
          class="fault"
          cx={x(number)}
          cy={y(rows[number][seat - 1])}
          r={grade === "blunder" ? 4.5 : 3}
          fill={grade === "blunder" ? "#e8341c" : "#ffd24a"}
        />
      {/if}
    {/each}
    {#if pointed !== null}<path d="M{x(pointed)} {TOP}V{bottom + BARS + 6}" class="cursor" />{/if}
  </svg>
</div>
<div class="reading">
  <p class="chances">
    <a class="thumb-sized" href={addressOf(analysis.id, turn)} data-do="open-turn">
      {t("replay-place", { turn, total })}
    </a>
    {#each seats as { seat, colour, name } (seat)}
      <span>
        <Crest {colour} size="1.2em" /><span class="unseen">{name}</span>
        {odds(rows[turn][seat - 1], turn === total && analysis.game?.status === "finished")}
      </span>
    {/each}
  </p>
  <p>
    {#if entry}
      <Crest colour={seats[entry.seat - 1].colour} size="1.2em" />
      <TurnSummary clauses={entry.clauses} set={analysis.set!} />
      {#if verdicts[turn - 1]}<GradeMark
          grade={verdicts[turn - 1].grade}
          loss={verdicts[turn - 1].loss}
        />{/if}
    {:else}
      <span class="how">{t("review-chart-how")}</span>
    {/if}
  </p>
</div>

<style>
  svg {
    display: block;
    max-width: 100%;
    border-radius: 0.5rem;
    background: var(--card);
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
  }
  .grid {
    stroke: var(--line);
    stroke-width: 0.6;
  }
  .scoring {
    stroke: var(--gold);
    stroke-width: 2;
  }
  .cursor {
    stroke: var(--ink);
  }
  .fault {
    stroke: #28211d;
  }
  text {
    fill: var(--soft);
    font-size: 11px;
  }
  polyline {
    fill: none;
    stroke-width: 2.4;
    stroke-linejoin: round;
  }
  :global([data-theme="dark"]) .ink {
    filter: brightness(1.5);
  }
  .reading {
    display: grid;
    align-content: start;
    gap: 0.3rem;
    min-height: 3rem;
    font-size: 0.88rem;
  }
  p {
    position: relative;
    display: flex;
    align-items: start;
    gap: 0.4rem;
  }
  .chances {
    flex-wrap: wrap;
    gap: 0 0.7rem;
    font-variant-numeric: tabular-nums;
    font-weight: 650;
  }
  @media (max-width: 499px) {
    .chances {
      gap: 0 0.45rem;
      font-size: 0.8rem;
    }
  }
  .how {
    color: var(--soft);
  }
</style>
