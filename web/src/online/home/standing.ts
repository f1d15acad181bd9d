import type { GameSummary } from "../../api/types";
import { t } from "../../text/text.svelte";

const standInOf = ({ seats, my_seats, status }: GameSummary) =>
  status === "playing" ? seats.find(({ seat }) => my_seats.includes(seat))?.stand_in : null;

/** The key of what a listed table wants of you, if anything. */
export function callOf(game: GameSummary): string | undefined {
  const standIn = standInOf(game);
  if (standIn && standIn !== "resigned") return "online-title-late";
  return game.my_vote ? "online-title-vote" : game.my_turn ? "online-title-turn" : undefined;
}

/** Where an online game stands, for its line in a list. Nothing for a finished one. */
export function standingOf(game: GameSummary): string | undefined {
  const { status, paused, seats, to_move, my_turn, round } = game;
  if (status === "finished") return undefined;
  if (status === "abandoned") return t("online-list-abandoned");
  if (status === "lobby") return t("online-list-lobby", { count: seats.filter((seat) => !seat.open).length });
  const mover = to_move && !my_turn && t("online-list-turn-of", { name: seats[to_move - 1].name });
  return [
    t("table-round-name", { round }),
    paused ? t("online-list-paused") : mover,
    standInOf(game) && t("online-title-late"),
  ]
    .filter(Boolean)
    .join(" · ");
}
