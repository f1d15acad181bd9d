/** The reference's entries, in the reader's language and with one set's numbers. */
import type { ComponentSet } from "../api/types";
import { has, t } from "../text/text.svelte";
import { plain } from "./markup";
import { numbersOf } from "./numbers";
import { picturesOf, type Picture } from "./pictures";
import type { Searchable } from "./search";
import * as tables from "./tables";

/** Each section's entries. Those that refusals name have the ids of docs/rules.md. */
export const SECTIONS = {
  overview: ["goal"],
  turn: ["T1", "T2", "T3", "T4", "T5"],
  actions: ["A1", "A2", "A3", "A4", "A5", "A6", "A7"],
  consolidating: ["C1", "C2", "C3", "C4"],
  rounds: ["B1", "B2", "B3", "B4", "B5"],
  scoring: ["R1", "R2", "R3", "R4"],
  end: ["E1", "E2", "E3", "E4"],
  setup: ["S1", "S2", "S3", "S4", "S5"],
  factories: ["abilities"],
  sources: ["options", "readings", "numbers"],
};

export interface Entry extends Searchable {
  section: string;
  paragraphs: string[];
  /** What this project decided where no source does. */
  ruling?: string;
  picture?: Picture;
  example?: string;
  figures: tables.Figures[];
}

function figuresOf(set: ComponentSet, counts: tables.Counts[]): Record<string, tables.Figures[]> {
  const byPlayers = counts.length ? [tables.countsTable(set, counts)] : [];
  return {
    T2: [tables.slotsTable(set)],
    A1: [tables.levelsTable(set)],
    A3: [tables.influenceTable(set), tables.regionsTable(set)],
    A5: [tables.tracksTable(set)],
    A7: [tables.contractsTable(set)],
    R3: [tables.scoringTable(set)],
    E3: [tables.achievementsTable(set)],
    S4: byPlayers,
    abilities: [tables.factoriesTable(set)],
    numbers: [tables.originsTable(set)],
  };
}

export function entriesOf(set: ComponentSet, counts: tables.Counts[]): Entry[] {
  const numbers = numbersOf(set);
  const [pictures, allFigures] = [picturesOf(set), figuresOf(set, counts)];
  const optional = (key: string) => (has(key) ? t(key, numbers) : undefined);

  return Object.entries(SECTIONS).flatMap(([section, ids]) =>
    ids.map((id) => {
      const body = t(`rule-${id}-text`, numbers);
      const [ruling, example, also] = ["ruling", "example", "also"].map((part) =>
        optional(`rule-${id}-${part}`),
      );
      const figures = allFigures[id] ?? [];
      const cells = figures.flatMap(({ caption, rows }) => [caption, ...rows.flat()]);
      return {
        id,
        section,
        title: t(`rule-${id}`),
        paragraphs: body.split("\n"),
        ruling,
        example,
        picture: pictures[id],
        figures,
        text: plain([body, ruling, example, also, ...cells].join("|")),
      };
    }),
  );
}
