import type { SeatView } from "../api/types";

export const titleOf = ({ title, seats }: { title: string; seats: SeatView[] }) =>
  title || seats.map((seat) => seat.name).join(" · ");
