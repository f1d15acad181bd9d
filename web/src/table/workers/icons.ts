import type { Action } from "../../api/types";

export const ACTION_ICONS: Record<Action, string> = {
  invest: "factories",
  produce: "goods",
  market: "market",
  machinery: "machines",
  knowledge: "knowledge",
  mine: "mine",
  trains: "trains",
  ships: "ships",
  export: "contracts",
};
