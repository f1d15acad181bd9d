import type { Achievement, ComponentSet } from "../api/types";

export const achievementsOf = (set: ComponentSet) =>
  Object.keys(set.achievements).filter((key) => key !== "source") as Achievement[];
