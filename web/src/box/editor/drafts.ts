/** A set as the editor holds it. The server judges its values; this only arranges them. */
import type { ComponentSet } from "../../api/types";
import type { Origin, TableName } from "../types";

/** As the server names a value: the table, its keys, and places in lists. */
export type Path = readonly (string | number)[];
export type Holder = Record<string | number, unknown>;

export const startsWith = (path: Path, start: Path) => start.every((part, index) => path[index] === part);

export function valueAt(set: ComponentSet, path: Path): unknown {
  const listed = path[0] === "contracts" || path[0] === "factories";
  const parts = listed ? [path[0], "entries", ...path.slice(1)] : path;
  return parts.reduce<unknown>((holder, part) => (holder as Holder | undefined)?.[part], set);
}

/** A copy whose gains and perks have only the parts that are printed. */
export function sparse(whole: ComponentSet): ComponentSet {
  const set: ComponentSet = JSON.parse(JSON.stringify(whole));
  const { north, east, west, south } = set.regions;
  const factories = Object.values(set.factories.entries);
  const gains = [
    ...Object.values(set.rewards.bonus),
    ...[north, east, west, south].map((region) => region.bonus),
    ...Object.values(set.contracts.entries).map((contract) => contract.gain),
    ...factories.flatMap((factory) => [factory.gain, factory.perk]),
  ] as Holder[];
  for (const gain of gains) for (const key in gain) if (gain[key] === 0) delete gain[key];
  return set;
}

const inOrder = (_: string, value: unknown) =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => a.localeCompare(b)))
    : value;

export const same = (a: unknown, b: unknown) => JSON.stringify(a, inOrder) === JSON.stringify(b, inOrder);

export const sameNumbers = (table: TableName, a: ComponentSet, b: ComponentSet) =>
  same({ ...a[table], source: 0 }, { ...b[table], source: 0 });

/** Numbers that were changed no longer come from the rules, unless they are marked as the box's. */
export function originOf(table: TableName, draft: ComponentSet, known: ComponentSet[]): Origin {
  if (draft[table].source === "box") return "box";
  const match = known.find((set) => set[table].source !== "box" && sameNumbers(table, draft, set));
  return match?.[table].source ?? "stand-in";
}
