import type { Change, FactoryTile, Good, Perk } from "../api/types";
import { list, t } from "./text.svelte";

const NAMES = [
  "yen",
  "coal",
  "blueprints",
  "points",
  "income",
  "mine",
  "knowledge",
  "machines",
  "goods",
  "trains",
  "ships",
] as const;

/** A gain as the component set prints it, or a change as the server reckons it. */
export type Amounts = Partial<Record<(typeof NAMES)[number], number>> | Change;

/** The amounts that are not zero, each by the name of its icon. */
export function amountsOf(amounts: Amounts): [string, number][] {
  const flat: Record<string, unknown> = "steps" in amounts ? { ...amounts, ...amounts.steps } : amounts;
  const goods = "steps" in amounts ? Object.entries(amounts.goods) : [];
  const all = [...NAMES.map((name) => [name, flat[name]]), ...goods];
  return all.filter((entry): entry is [string, number] => typeof entry[1] === "number" && entry[1] !== 0);
}

export function amountsText(amounts: Amounts, signed = false): string {
  const parts = amountsOf(amounts).map(([name, value]) => {
    const count = Math.abs(value);
    const text = NAMES.some((known) => known === name)
      ? t(`amount-${name}`, { count })
      : t("table-goods", { count, good: t(`good-${name as Good}`) });
    return signed ? t(value < 0 ? "table-spend" : "table-gain", { amount: text }) : text;
  });
  return parts.length ? list(parts) : t("list-none");
}

export const perksOf = (tile: FactoryTile) =>
  Object.entries(tile.perk).filter(([, count]) => count) as [Perk, number][];

export const abilityTexts = (tile: FactoryTile) =>
  Object.entries(tile.when ?? {})
    .filter(([, gain]) => amountsOf(gain).length)
    .map(([trigger, gain]) => t("ability", { gain: amountsText(gain), when: t(`trigger-${trigger}`) }));

export const perkTexts = (tile: FactoryTile) => [
  ...perksOf(tile).map(([perk, count]) => t(`perk-${perk.replaceAll("_", "-")}`, { count })),
  ...abilityTexts(tile),
  ...(tile.coal === null ? [] : [t("table-factory-coal", { count: tile.coal })]),
];

/** All that a factory does for its owner, in a few words. */
export function effectText(tile: FactoryTile): string {
  // Beside a factory's name, a bare amount would read as its price.
  const lasting = perkTexts(tile);
  const gives = lasting.length ? "table-factory-gives-first" : "table-factory-gives";
  const gains = amountsOf(tile.gain).length ? [t(gives, { gain: amountsText(tile.gain) })] : [];
  return [...gains, ...lasting].join("; ") || t("list-none");
}
