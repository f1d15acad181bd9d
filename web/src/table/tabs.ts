/** On a phone the table shows one part at a time. */
export const TABS = {
  workers: "worker-red",
  map: "regions",
  supply: "factories",
  company: "contracts",
  log: "list",
};
export type Tab = keyof typeof TABS;

const HOMES: [RegExp, Tab][] = [
  [/^(worker|action|consolidate|row|bag)\b/, "workers"],
  [/^(space|region)\b/, "map"],
  [/^(factory|level|reward)\b/, "supply"],
];

export const tabOf = (piece: string): Tab => HOMES.find(([names]) => names.test(piece))?.[1] ?? "company";
