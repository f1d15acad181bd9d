import type { ComponentSet } from "../api/types";

/** The values that are printed on one city's spaces. */
export const foreignOf = ({ foreign }: ComponentSet, city: string) =>
  foreign.cities?.[city] ?? foreign.values;
