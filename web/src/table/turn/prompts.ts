import type { TableState } from "../state.svelte";

/** The key of the sentence that says what to do next. */
export function promptKey(table: TableState): string {
  if (table.picked) return table.picked.startsWith("worker") ? "prompt-action" : "prompt-worker";
  const more = table.legal.some(({ step }) => step.kind !== "end" && step.kind !== "advance");
  if (table.canConfirm) return more ? "prompt-more" : "prompt-confirm";
  const { phase, last_turns } = table.position;
  const free = table.legal.find(({ step }) => step.kind === "free");
  if (free) return `prompt-free-${free.step.fleet}`;
  if (phase !== "turn") return `prompt-${phase}`;
  if (last_turns) return "prompt-last";
  const may = (kind: string) => table.legal.some(({ step }) => step.kind === kind);
  if (!may("take")) return "prompt-consolidate";
  return may("consolidate") ? "prompt-turn" : "prompt-take";
}
