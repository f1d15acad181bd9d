import type { LogEntry } from "../../api/types";

export const scoringOf = ({ events }: LogEntry) => events.find((event) => event.kind === "regions-scored");

export const endsRound = ({ events }: LogEntry) => events.some((event) => event.kind === "round-ended");

export const workerOf = ({ clauses }: LogEntry) => clauses.find((clause) => "worker" in clause)?.worker;

/** The number of the first turn after this seat's last. Infinity if there is none, or the seat has yet to move. */
export function firstNewTurn(log: Pick<LogEntry, "seat" | "number">[], seat: number): number {
  const own = log.findLastIndex((entry) => entry.seat === seat);
  return (own >= 0 && log[own + 1]?.number) || Infinity;
}
