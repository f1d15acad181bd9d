<!-- Every company's points, turn by turn. -->
<script lang="ts">
  import { t } from "../../text/text.svelte";
  import { getTable } from "../state.svelte";

  const table = getTable();
  const [LEFT, RIGHT, TOP, BOTTOM] = [30, 346, 12, 222];
  const rows = $derived([
    table.set.start.points.slice(0, table.seats.length),
    ...table.log.map((entry) => entry.points),
  ]);
  const tick = $derived(10 * Math.ceil(Math.max(...rows.flat(), 1) / 50));
  const high = $derived(Math.max(tick, tick * Math.ceil(Math.max(...rows.flat()) / tick)));
  const low = $derived(Math.min(0, ...rows.flat()));
  const x = (turn: number) => LEFT + ((RIGHT - LEFT) * turn) / Math.max(1, rows.length - 1);
  const y = (points: number) => BOTTOM - ((BOTTOM - TOP) * (points - low)) / (high - low);
  const scorings = $derived(
    table.log.filter((entry) => entry.events.some((event) => event.kind === "regions-scored")),
  );

  // The crests at the lines' ends step aside for each other.
  const ends = $derived.by(() => {
    let floor = -Infinity;
    return table.seats
      .map(({ seat, colour }) => ({ seat, colour, top: y(rows.at(-1)![seat - 1]) }))
      .sort((a, b) => a.top - b.top)
      .map((end) => ({ ...end, top: (floor = Math.max(end.top, floor + 17)) }));
  });
</script>

<svg viewBox="0 0 370 244" role="img" aria-label={t("scores-chart")} data-chart>
  {#each { length: high / tick + 1 }, line}
    <path d="M{LEFT} {y(line * tick)}H{RIGHT}" class="grid" />
    <text x={LEFT - 5} y={y(line * tick) + 4} text-anchor="end">{line * tick}</text>
  {/each}
  {#each scorings as { number, round } (number)}
    <path d="M{x(number)} {TOP}V{BOTTOM}" class="grid" stroke-dasharray="3 3" />
    <text x={x(number)} y={BOTTOM + 16} text-anchor="middle">{t("scores-chart-round", { round })}</text>
  {/each}
  {#each ends as { seat, colour, top } (seat)}
    <polyline
      points={rows.map((row, turn) => `${x(turn)},${y(row[seat - 1])}`).join(" ")}
      stroke="var(--{colour})"
    />
    <circle cx={RIGHT + 12} cy={top} r="8" fill="var(--{colour})" />
    <use href="#crest-{colour}" x={RIGHT + 6} y={top - 6} width="12" height="12" color="#fff" />
  {/each}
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
    font-size: 11px;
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
