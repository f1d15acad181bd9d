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
  [set.names, set.notes, set.foreign.cities] = [set.names ?? {}, set.notes ?? {}, set.foreign.cities ?? {}];
  const { north, east, west, south } = set.regions;
  const factories = Object.values(set.factories.entries);
  for (const factory of factories) factory.when ??= {};
  const gains = [
    ...Object.values(set.rewards.bonus),
    ...[north, east, west, south].map((region) => region.bonus),
    ...Object.values(set.contracts.entries).map((contract) => contract.gain),
    ...factories.flatMap((factory) => [factory.gain, factory.perk, ...Object.values(factory.when!)]),
  ] as Holder[];
  for (const gain of gains) for (const key in gain) if (gain[key] === 0) delete gain[key];
  // What is left blank is not there.
  const prune = (holder: Holder) => {
    for (const [key, value] of Object.entries(holder))
      if (!Object.values(Object(value)).some((part) => part !== "")) delete holder[key];
  };
  for (const holder of [set.names, set.notes, ...factories.map((factory) => factory.when!)]) prune(holder);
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

export interface Difference {
  path: Path;
  before: unknown;
  after: unknown;
}

/** Each value, list or piece that differs. */
export function differences(before: unknown, after: unknown, path: Path = []): Difference[] {
  if (same(before, after) || path.at(-1) === "source") return [];
  const isTable = (value: unknown) => !!value && typeof value === "object" && !Array.isArray(value);
  const isPiece =
    path.at(-2) === "entries" ||
    (["bonus", "gain"].includes(String(path.at(-1))) && path[0] !== "rewards") ||
    (path.length === 3 && path[0] === "rewards");
  if (isPiece || !isTable(before) || !isTable(after))
    return [{ path: path.filter((part) => part !== "entries"), before, after }];
  return [...new Set([...Object.keys(before!), ...Object.keys(after!)])].flatMap((key) =>
    differences((before as Holder)[key], (after as Holder)[key], [...path, key]),
  );
}

/** The shipped set that a set began as, to judge by its values. On a tie, the first. */
export function nearest(set: ComponentSet, shipped: ComponentSet[]): ComponentSet {
  const distance = (other: ComponentSet) => differences(sparse(other), sparse(set)).length;
  return shipped.toSorted((a, b) => distance(a) - distance(b))[0];
}
