/** The reference's entries, in the reader's language and with one set's numbers. */
import { optionWords, type Options } from "../api/options";
import type { ComponentSet } from "../api/types";
import { has, t } from "../text/text.svelte";
import { plain } from "./markup";
import { numbersOf } from "./numbers";
import { picturesOf, type Picture } from "./pictures";
import type { Edition } from "./search";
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
  factories: ["abilities", "F1", "F2", "F3"],
  sources: ["options", "readings", "numbers"],
};

export interface Entry {
  id: string;
  title: string;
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
    S2: tables.foreignTables(set),
    S4: byPlayers,
    abilities: [tables.factoriesTable(set)],
    numbers: [tables.originsTable(set), ...tables.notesTables(set)],
  };
}

/** The words alone, with no picture or table. */
export function textsOf(set: ComponentSet, options: Options): Entry[] {
  const variables = { ...numbersOf(set), ...optionWords(options) };
  const optional = (key: string) => (has(key) ? t(key, variables) : undefined);

  return Object.entries(SECTIONS).flatMap(([section, ids]) =>
    ids.map((id) => ({
      id,
      section,
      title: t(`rule-${id}`),
      paragraphs: t(`rule-${id}-text`, variables).split("\n"),
      ruling: optional(`rule-${id}-ruling`),
      example: optional(`rule-${id}-example`),
      figures: [],
    })),
  );
}

export function entriesOf(set: ComponentSet, options: Options, counts: tables.Counts[]): Entry[] {
  const [pictures, figures] = [picturesOf(set), figuresOf(set, counts)];
  return textsOf(set, options).map((entry) => ({
    ...entry,
    picture: pictures[entry.id],
    figures: figures[entry.id] ?? [],
  }));
}

/** The entries as the search reads them. Its own words may not have loaded. */
export function editionOf(entries: Entry[]): Edition {
  const words = (name: string) => (has(`search-${name}`) ? t(`search-${name}`) : "");
  return {
    skip: words("skip"),
    endings: words("endings"),
    same: words("same"),
    entries: entries.map(({ id, section, title, paragraphs, ruling, example, figures }) => {
      const cells = figures.flatMap(({ caption, rows }) => [caption, ...rows.flat()]);
      return {
        id,
        title,
        keywords: words(id),
        text: plain([...paragraphs, ruling, example].join(" ")),
        context: plain([t(`rules-section-${section}`), ...cells].join(" ")),
      };
    }),
  };
}
