import type { ComponentSet } from "../api/types";
import { t } from "../text/text.svelte";

/** The set's tables that a kind of piece is printed from. */
const TABLES: Record<string, string[]> = {
  action: ["slots"],
  advance: ["tracks"],
  track: ["tracks"],
  level: ["levels"],
  tile: ["influence"],
  reward: ["rewards"],
};

/** The owner's notes on a piece, such as `space:tokyo:silk`. */
export function notesOn(piece: string, { notes }: ComponentSet): string[] {
  const [kind, ...ids] = piece.split(":");
  const keys = kind === "achievement" ? [`achievement-${ids[0]}`] : (TABLES[kind] ?? ids);
  return keys.flatMap((key) => (notes?.[key] ? [t("table-note", { note: notes[key] })] : []));
}
