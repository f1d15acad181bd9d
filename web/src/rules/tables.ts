/** The printed tables of a component set, as marked-up text. A caption's mark covers its table. */
import { RULES } from "../api/rules";
import { REGIONS, TRACKS, type ComponentSet, type Schemas } from "../api/types";
import { factoryName, goodsOf } from "../table/supply/factories";
import { ACTION_ICONS } from "../table/workers/icons";
import { amountsText, effectText } from "../text/amounts";
import { cap, has, label, list, number, t } from "../text/text.svelte";
import { marked, markOf } from "./numbers";

export type Counts = Schemas["TableCounts"];

export interface Figures {
  caption: string;
  head?: string[];
  rows: string[][];
  /** Its cells are sentences, not numbers. */
  wordy?: boolean;
}

const caption = (name: string, table: { source: string }) => t(`figures-${name}`) + markOf(table);
const goods = (level: number) =>
  goodsOf(level)
    .map((good) => `[${good}] ${label("good", good)}`)
    .join(" ");

export const slotsTable = ({ slots }: ComponentSet): Figures => ({
  caption: caption("slots", slots),
  wordy: true,
  rows: slots.actions.map((actions, index) => [
    number(index + 1),
    actions.map((action) => `[${ACTION_ICONS[action]}] ${label("action", action)}`).join(" · "),
  ]),
});

export const levelsTable = ({ levels }: ComponentSet): Figures => ({
  caption: caption("levels", levels),
  head: ["level", "goods", "knowledge", "coal", "tiles"].map((name) => t(`figures-head-${name}`)),
  rows: RULES.levels.map((level, index) => [
    number(level),
    goods(level),
    number(levels.knowledge[index]),
    number(levels.coal[index]),
    levels.influence[index].join(" / "),
  ]),
});

export const influenceTable = ({ levels }: ComponentSet): Figures => ({
  caption: caption("influence", levels),
  head: [t("figures-head-goods"), ...levels.influence[0].map((_, index) => `×${index + 1}`)],
  rows: RULES.levels.map((level, index) => [
    goods(level),
    ...levels.influence[index].map((tile) => `[tile-pine-${tile}]`),
  ]),
});

export const regionsTable = ({ regions }: ComponentSet): Figures => ({
  caption: caption("regions", regions),
  wordy: true,
  rows: REGIONS.map((region) => [label("region", region), amountsText(regions[region].bonus)]),
});

export function tracksTable({ tracks }: ComponentSet): Figures {
  const stars = { income: [] as number[], mine: tracks.mine_stars, knowledge: tracks.knowledge_stars };
  return {
    caption: caption("tracks", tracks),
    wordy: true,
    rows: TRACKS.map((track) => [
      `[${track}] ${label("track", track)}`,
      tracks[track]
        .map((value, step) => number(value) + (stars[track].includes(step) ? "★" : ""))
        .join(" › "),
    ]),
  };
}

export const contractsTable = ({ contracts }: ComponentSet): Figures => ({
  caption: caption("contracts", contracts),
  head: ["contract", "needs", "gain"].map((name) => t(`figures-head-${name}`)),
  wordy: true,
  rows: Object.entries(contracts.entries).map(([id, { needs, gain }]) => [
    id.slice(1),
    needs.join("\u00a0+\u00a0"),
    amountsText(gain),
  ]),
});

export const factoriesTable = ({ factories }: ComponentSet): Figures => ({
  caption: caption("factories", factories),
  wordy: true,
  rows: Object.entries(factories.entries).map(([id, tile]) => [
    `[${id.split("-")[0]}] ${factoryName(id)}`,
    cap(effectText(tile)),
  ]),
});

export const scoringTable = ({ scoring }: ComponentSet): Figures => ({
  caption: caption("scoring", scoring),
  head: [t("figures-head-scoring"), ...[1, 2, 3].map((place) => t("scores-place", { place }))],
  rows: scoring.points.map((points, index) => [t(`figures-scoring-${index + 1}`), ...points.map(number)]),
});

export function achievementsTable({ achievements }: ComponentSet): Figures {
  const { source, ...each } = achievements;
  return {
    caption: caption("achievements", { source }),
    head: ["achievement", "unit", "printed"].map((name) => t(`figures-head-${name}`)),
    wordy: true,
    rows: Object.entries(each).map(([name, { per, printed }]) => [
      `[${name}] ${label("achievement", name)}`,
      t(`about-achievement-${name}`, { per }),
      `×${printed}`,
    ]),
  };
}

export function countsTable({ transport }: ComponentSet, counts: Counts[]): Figures {
  const row = (name: string, cell: (count: Counts, index: number) => string | number) => [
    t(`figures-count-${name}`),
    ...counts.map((count, index) => String(cell(count, index))),
  ];
  return {
    caption: t("figures-counts"),
    head: row("players", (count) => count.players),
    rows: [
      row("workers", (count) => count.workers_of_a_colour),
      row("rows", (count) => `${count.rows}\u00a0×\u00a0${count.row_size}`),
      row("removed", (count) => count.rewards_removed),
      row("city", (count) => count.city_tiles),
      row("spaces", (_, index) => marked(transport, transport.spaces[index])),
    ],
  };
}

/** The set's tables, by where their numbers come from. */
export function originsTable(set: ComponentSet): Figures {
  const tables = Object.entries(set).flatMap(([name, table]) =>
    typeof table === "object" && "source" in table
      ? [{ name: name.replace("_", "-"), source: table.source }]
      : [],
  );
  return {
    caption: t("figures-origins"),
    wordy: true,
    rows: ["box", "rules", "likely", "stand-in"].flatMap((source) => {
      const names = tables.filter((table) => table.source === source).map(({ name }) => t(`part-${name}`));
      return names.length ? [[cap(t(`origin-${source}`)) + markOf({ source }), cap(list(names))]] : [];
    }),
  };
}

/** The cities whose foreign values are their own. */
export function foreignTables({ foreign }: ComponentSet): Figures[] {
  const rows = Object.entries(foreign.cities ?? {})
    .filter(([, values]) => `${values}` !== `${foreign.values}`)
    .map(([city, values]) => [label("city", city), values.join(" / ")]);
  return rows.length ? [{ caption: caption("foreign", foreign), wordy: true, rows }] : [];
}

export function notesTables({ notes }: ComponentSet): Figures[] {
  const rows = Object.entries(notes ?? {}).map(([key, note]) => [pieceName(key), note]);
  return rows.length ? [{ caption: t("figures-notes"), wordy: true, rows }] : [];
}

function pieceName(key: string): string {
  if (/-\d$/.test(key)) return factoryName(key);
  if (/^c\d+$/.test(key)) return t("table-contract", { number: key.slice(1) });
  const kind = ["region-", "city-", "good-", "part-", ""].find((each) => has(each + key.replace("_", "-")));
  return cap(t(kind + key.replace("_", "-")));
}
