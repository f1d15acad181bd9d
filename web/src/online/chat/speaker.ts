import type { GameView } from "../../api/types";
import type { ChatLine } from "../types";

/** Seats are shuffled at the start and names can change, so the name is tried first. */
export function speakerOf(line: ChatLine, { seats }: GameView) {
  const namesakes = line.seat === null ? [] : seats.filter(({ name, bot }) => name === line.name && !bot);
  return namesakes.find(({ seat }) => seat === line.seat) ?? namesakes[0];
}
