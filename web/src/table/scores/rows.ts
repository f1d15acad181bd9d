/** The rows of the score sheet. Every number is the engine's; here they are only sorted and added. */
import { REGIONS, type Achievement, type LogEntry, type Rank, type Scene, type Score } from "../../api/types";
import { label, number, t } from "../../text/text.svelte";
import { scoringOf } from "../log/events";

export interface Cell {
  points: number;
  /** How they came about: "10 + 15 + 0", or "3 × 4". */
  sum?: string;
}

export interface Row {
  key: string;
  name: string;
  /** How to read the sums of its parts. */
  note?: string;
  /** By seat. */
  cells: Cell[];
  parts: Row[];
}

/** Only some seats may have adjustments. */
export const sourcesOf = (scores: Score[]) => [
  ...new Set(scores.flatMap(({ sources }) => Object.keys(sources))),
];

export function scoreRows({ scores, final_scores, position }: Scene, log: LogEntry[]): Row[] {
  const scorings = log.flatMap((entry) => scoringOf(entry) ?? []);
  const row = (key: string, name: string, cell: (index: number) => Cell): Row => ({
    key,
    name,
    cells: final_scores.map((_, index) => cell(index)),
    parts: [],
  });
  const scored = ({ cells }: Row) => cells.some((cell) => cell.points);

  function byRegion(source: string, pointsOf: (rank: Rank) => number): Row[] {
    const held = REGIONS.map((region) =>
      row(`${source}:${region}`, label("region", region), (index) => {
        const each = scorings.map(({ standings }) => {
          const { ranks } = standings.find((standing) => standing.region === region)!;
          return pointsOf(ranks.find((rank) => rank.seat === index + 1)!);
        });
        const points = each.reduce((sum, part) => sum + part, 0);
        return { points, sum: points && each.length > 1 ? each.map(number).join("+") : undefined };
      }),
    );
    const last = row(`${source}:last`, t("board-last-scoring"), (index) => ({
      points: final_scores[index].sources[source] - scores[index].sources[source],
    }));
    return [...held, last];
  }

  const achievements = () =>
    (Object.keys(final_scores[0].achievements) as Achievement[]).map((name) =>
      row(`achievements:${name}`, label("achievement", name), (index) => {
        const points = final_scores[index].achievements[name];
        const now = position.companies[index].achievements[name];
        // Before the end, a last consolidation may change the count or bring a tile.
        const settled = now.points === points && now.units * now.multiplier === points;
        return { points, sum: settled && now.units ? `${now.units} ×${now.multiplier}` : undefined };
      }),
    );

  const byScoring = scorings.length > 1 ? t("board-by-scoring") : undefined;
  const details: Record<string, Pick<Row, "note" | "parts">> = {
    regions: { note: byScoring, parts: byRegion("regions", (rank) => rank.points) },
    ships: { note: byScoring, parts: byRegion("ships", (rank) => rank.ship_points) },
    achievements: { note: t("board-achievements-note"), parts: achievements() },
  };
  return sourcesOf(final_scores)
    .map((source) => ({
      ...row(source, label("source", source), (index) => ({
        points: final_scores[index].sources[source] ?? 0,
      })),
      note: details[source]?.note,
      parts: details[source]?.parts.filter(scored) ?? [],
    }))
    .filter(scored);
}
