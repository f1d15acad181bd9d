import type { SeatView } from "../api/types";
import { localSeats } from "../text/names";

export const titleOf = ({ title, seats }: { title: string; seats: SeatView[] }) =>
  title ||
  localSeats(seats)
    .flatMap((seat) => seat.name || [])
    .join(" · ");
