/** For tests: a legal set in which every count is 1 and every list is as short as it may be. */
import type { ComponentSet } from "../api/types";

const source = "likely";

export const ODD_SET = {
  start: { source, yen: 1, coal: 1, blueprints: 1, points: [1, 1, 1, 1] },
  prices: {
    source,
    ...{ factory: 1, machine: 1, train: 1, ship: 1, steps: [1, 1, 1], advance: 1, wage: 1, unpaid_wage: 1 },
  },
  levels: { source, storage: 1 },
  influence: { source, tiles: [1] },
  transport: { source, income_at: [], train_influence: 1, ship_points: 1, spaces: [1, 1, 1] },
  rewards: { source, copies: 1, extra: 1, bonus: { yen: { yen: 1 } } },
  foreign: { source, values: [1, 1, 1, 1] },
  city_tiles: { goods: Array(8).fill([]) },
  contracts: { entries: { c1: {} } },
  factories: { entries: { "silk-1": {} } },
} as unknown as ComponentSet;
