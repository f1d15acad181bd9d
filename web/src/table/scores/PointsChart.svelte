<!-- Every company's points, turn by turn. -->
<script lang="ts">
  import LineEnds from "../../art/LineEnds.svelte";
  import { t } from "../../text/text.svelte";
  import { scoringOf } from "../log/events";
  import { getTable } from "../state.svelte";

  const table = getTable();
  const [LEFT, RIGHT, TOP, BOTTOM] = [30, 346, 28, 222];
  const rows = $derived([
    table.set.start.points.slice(0, table.seats.length),
    ...table.log.map((entry) => entry.points),
  ]);
  const tick = $derived(10 * Math.ceil(Math.max(...rows.flat(), 1) / 50));
  const high = $derived(Math.max(tick, tick * Math.ceil(Math.max(...rows.flat()) / tick)));
  const low = $derived(Math.min(0, ...rows.flat()));
  const x = (turn: number) => LEFT + ((RIGHT - LEFT) * turn) / Math.max(1, rows.length - 1);
  const y = (points: number) => BOTTOM - ((BOTTOM - TOP) * (points - low)) / (high - low);
  const ends = $derived(table.seats.map(({ seat, colour }) => ({ colour, y: y(rows.at(-1)![seat - 1]) })));
  const title = $derived(t(table.over ? "scores-chart" : "scores-chart-so-far"));
</script>

<svg viewBox="0 0 370 244" role="img" aria-label={title} data-chart>
  <text x={LEFT} y="16" class="title">{title}</text>
  {#each { length: high / tick + 1 }, line}
    <path d="M{LEFT} {y(line * tick)}H{RIGHT}" class="grid" />
    <text x={LEFT - 5} y={y(line * tick) + 4} text-anchor="end">{line * tick}</text>
  {/each}
  {#each table.log.filter(scoringOf) as { number, round } (number)}
    <path d="M{x(number)} {TOP}V{BOTTOM}" class="grid" stroke-dasharray="3 3" />
    <text x={x(number)} y={BOTTOM + 16} text-anchor="middle">{t("scores-chart-round", { round })}</text>
  {/each}
  {#each table.seats as { seat, colour } (seat)}
    <polyline
      points={rows.map((row, turn) => `${x(turn)},${y(row[seat - 1])}`).join(" ")}
      stroke="var(--{colour})"
    />
  {/each}
  <LineEnds {ends} x={RIGHT + 12} bottom={BOTTOM} />
</svg>

<style>
  svg {
    width: 100%;
    border-radius: 0.5rem;
    background: var(--card);
  }
  .grid {
    stroke: var(--line);
    stroke-width: 0.7;
  }
  text {
    fill: var(--soft);
    font-size: 12px;
  }
  .title {
    font-size: 12px;
    font-weight: 700;
  }
  polyline {
    fill: none;
    stroke-width: 2.4;
    stroke-linejoin: round;
  }
  :global([data-theme="dark"]) polyline {
    filter: brightness(1.5);
  }
</style>
