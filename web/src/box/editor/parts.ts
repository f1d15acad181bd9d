/** The parts that a gain or a perk may have. */
import type { Perk } from "../../api/types";
import { t } from "../../text/text.svelte";
import type { Path } from "./drafts";

export interface Part {
  path: Path;
  label: string;
  icon: string;
  /** What a part that is taken away becomes, if it does not simply go. */
  absent?: null;
}

export const GAINS = ["yen", "coal", "blueprints", "points", "income", "mine", "knowledge"];
export const FACTORY_GAINS = ["machines", "goods", "trains", "ships"];
const PERK_ICONS: Record<Perk, string> = {
  budget_yen: "yen",
  budget_coal: "coal",
  free_colours: "worker",
  reward_level: "reward",
  machine_discount: "yen",
  transport_discount: "yen",
  export_yen: "yen",
  export_points: "points",
  market_points: "points",
  tile_strength: "tile",
  train_influence: "trains",
  ship_points: "ships",
  keep_yen: "yen",
  keep_coal: "coal",
};

export const gainParts = (path: Path, more: string[] = []): Part[] =>
  [...GAINS, ...more].map((key) => ({ path: [...path, key], label: t(`box-gain-${key}`), icon: key }));

export const perkParts = (factory: Path): Part[] => [
  ...Object.entries(PERK_ICONS).map(([perk, icon]) => ({
    path: [...factory, "perk", perk],
    label: t(`box-perk-${perk.replaceAll("_", "-")}`),
    icon,
  })),
  { path: [...factory, "coal"], label: t("box-perk-coal"), icon: "coal", absent: null },
];
