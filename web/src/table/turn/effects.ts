/** What a draft or a touch costs and gains. All the figures are the server's. */
import type { Change, Draft, LogEntry, Offer } from "../../api/types";
import { draftText } from "../log/sentences";
import type { TableState } from "../state.svelte";

export interface Effects {
  budget?: { yen: number; coal: number };
  wages: number;
  /** All but the budget and the wages. */
  change: Change | null;
}

export function effectsOf({ change, consolidation }: Draft): Effects {
  if (!consolidation) return { wages: 0, change };
  const { yen, coal, wages, rest } = consolidation;
  return { budget: { yen, coal }, wages, change: rest };
}

/** Across a consolidation, the net change of yen and coal is neither a price nor an income. */
const withoutPurse = (change: Change): Change => ({ ...change, yen: 0, coal: 0 });

export const shownChange = ({ change, clauses }: Pick<LogEntry, "change" | "clauses">) =>
  clauses.some(({ kind }) => kind === "consolidate") ? withoutPurse(change) : change;

type Figures = { [name: string]: number | Figures };

function minus(after: Figures, before: Figures): Figures {
  const differences = Object.entries({ ...before, ...after }).map(([name, value]) => [
    name,
    typeof value === "number"
      ? Number(after[name] ?? 0) - Number(before[name] ?? 0)
      : minus(after[name] as Figures, before[name] as Figures),
  ]);
  return Object.fromEntries(differences);
}

/**
 * A touch also makes the steps that then have only one answer, so it is told by the draft that it
 * leads to. Without that, it is told by its own step.
 */
export function previewOf(
  offer: Offer,
  table: TableState,
  next?: Draft,
): { effects: Effects; forced?: string } {
  if (!next || !table.draft) {
    const change =
      offer.change && offer.step.kind === "consolidate" ? withoutPurse(offer.change) : offer.change;
    return { effects: { wages: 0, change } };
  }
  const [before, after] = [effectsOf(table.draft), effectsOf(next)];
  const change =
    after.change && before.change ? (minus(after.change, before.change) as Change) : after.change;
  const goesOn =
    next.steps.length > table.made.length + 1 && draftText(next, table) !== draftText(table.draft, table);
  return {
    effects: { budget: before.budget ? undefined : after.budget, wages: after.wages - before.wages, change },
    forced: goesOn && next.clauses.length ? draftText(next, table) : undefined,
  };
}
