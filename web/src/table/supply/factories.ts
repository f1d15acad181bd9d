import { RULES } from "../../api/rules";
import { GOODS, type Factory, type Good } from "../../api/types";
import { amountsOf, amountsText, perkTexts } from "../../text/amounts";
import { cap, list, nameOf, t } from "../../text/text.svelte";
import type { TableState } from "../state.svelte";

export const levelOf = (good: Good) => RULES.good_levels[good];
export const goodsOf = (level: number) => GOODS.filter((good) => levelOf(good) === level);

export function factoryName(id: string): string {
  const [good, number] = id.split("-");
  return nameOf(id) || cap(t("factory", { id, good: t(`good-${good}`), number }));
}

export function abilities(table: TableState, factory: Factory) {
  const tile = table.set.factories.entries[factory.id];
  const perks = perkTexts(tile);
  return [
    amountsOf(tile.gain).length > 0 && t("table-factory-gain", { gain: amountsText(tile.gain) }),
    perks.length > 0 && t("table-factory-perk", { perk: list(perks) }),
  ];
}
