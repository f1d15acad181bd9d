import type { LogEntry } from "../../api/types";

export const scoringOf = ({ events }: LogEntry) => events.find((event) => event.kind === "regions-scored");

export const endsRound = ({ events }: LogEntry) => events.some((event) => event.kind === "round-ended");
