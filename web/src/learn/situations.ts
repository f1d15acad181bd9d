/** The first game's tips. Each is read off what the server says of the table; none restates a rule. */
import type { TableState } from "../table/state.svelte";

export interface Situation {
  /** Its words are the message `tip-KEY`. */
  key: string;
  rule: string;
  holds: (table: TableState) => unknown;
}

const mine = (table: TableState) => table.position.companies[table.home - 1];
const outlook = (table: TableState) => table.scene.consolidations[table.home - 1];
const may = (table: TableState, action: string) => table.legal.some(({ step }) => step.action === action);
const doing = (action: string) => (table: TableState) => table.position.action === action;
const inPhase = (phase: string) => (table: TableState) => table.position.phase === phase;

/** At the start of a turn that has a choice, when advice can still be taken. */
const choosing = (holds: Situation["holds"]) => (table: TableState) =>
  !table.made.length && !table.position.last_turns && holds(table);
const full = (table: TableState) => mine(table).workers.length === mine(table).most_workers;
const mayConsolidate = (table: TableState) => table.legal.some(({ step }) => step.kind === "consolidate");
/** Not where a factory waives a wage. */
const paysEveryColour = (table: TableState) => outlook(table).colours === new Set(mine(table).workers).size;

function sinceMyTurn(table: TableState) {
  const last = table.log.findLastIndex(({ seat }) => seat === table.home);
  return table.log
    .slice(Math.max(0, last))
    .flatMap(({ seat, events }) => events.map((event) => ({ seat, event })));
}

const tip = (key: string, rule: string, holds: Situation["holds"]): Situation => ({ key, rule, holds });

/** The most pressing first. */
export const SITUATIONS: Situation[] = [
  tip("bump", "A3", inPhase("bump")),
  tip("reward", "C2", inPhase("reward")),
  tip("achievement", "E3", inPhase("achievement")),
  tip("invest", "A1", doing("invest")),
  tip("produce", "A2", doing("produce")),
  tip("market", "A3", doing("market")),
  tip("machinery", "A4", doing("machinery")),
  tip("knowledge", "A5", doing("knowledge")),
  tip("mine", "A5", doing("mine")),
  tip("trains", "R1", doing("trains")),
  tip("ships", "R4", doing("ships")),
  tip("export", "A7", doing("export")),
  tip("last", "E2", (table) => !table.made.length && table.position.last_turns),
  ...[
    tip("full", "T2", full),
    tip("gold", "B5", ({ position }) => position.rounds[position.round - 1].gold),
    tip("start", "A1", (table) => !table.log.some(({ seat }) => seat === table.home)),
    tip("beaten", "A3", (table) =>
      sinceMyTurn(table).some(
        ({ seat, event }) =>
          event.kind === "tile-returned" && event.seat === table.home && seat !== table.home,
      ),
    ),
    tip("scoring", "R3", ({ position }) => position.rounds[position.round - 1].scoring),
    tip("unpaid", "C4", (table) => outlook(table).unpaid),
    tip(
      "broke",
      "C1",
      (table) =>
        mine(table).yen < mine(table).machine_price && !may(table, "produce") && mayConsolidate(table),
    ),
    tip("goods", "A3", (table) => may(table, "market") || may(table, "export")),
    tip("advance", "T3", (table) => table.legal.some(({ step }) => step.kind === "advance")),
    tip("idle", "A2", (table) => may(table, "produce")),
    tip("colours", "C4", (table) => outlook(table).colours && paysEveryColour(table) && !full(table)),
    tip("reach", "C2", (table) => outlook(table).rewards.length && !full(table)),
    tip("round", "B2", (table) =>
      sinceMyTurn(table).some(
        ({ event }) => event.kind === "round-ended" && !table.position.rounds[event.round - 1].gold,
      ),
    ),
  ].map((situation) => ({ ...situation, holds: choosing(situation.holds) })),
];
