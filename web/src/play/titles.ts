import type { SeatView } from "../api/types";

export const titleOf = ({ title, seats }: { title: string; seats: SeatView[] }) =>
  title || seats.flatMap((seat) => seat.name || []).join(" · ");
