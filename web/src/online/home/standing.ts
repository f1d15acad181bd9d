import type { GameSummary } from "../../api/types";
import { t } from "../../text/text.svelte";

/** Where an online game stands, for its line in a list. Nothing for a finished one. */
export function standingOf({
  status,
  paused,
  seats,
  to_move,
  my_turn,
  round,
}: GameSummary): string | undefined {
  if (status === "finished") return undefined;
  if (status === "abandoned") return t("online-list-abandoned");
  if (status === "lobby") return t("online-list-lobby", { count: seats.filter((seat) => !seat.open).length });
  const mover = to_move && !my_turn && t("online-list-turn-of", { name: seats[to_move - 1].name });
  return [t("table-round-name", { round }), paused ? t("online-list-paused") : mover]
    .filter(Boolean)
    .join(" · ");
}
