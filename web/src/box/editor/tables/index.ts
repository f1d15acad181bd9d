import type { Component } from "svelte";
import type { TableName } from "../../types";
import Achievements from "./Achievements.svelte";
import CityTiles from "./CityTiles.svelte";
import Contracts from "./Contracts.svelte";
import Factories from "./Factories.svelte";
import Foreign from "./Foreign.svelte";
import Influence from "./Influence.svelte";
import Levels from "./Levels.svelte";
import Prices from "./Prices.svelte";
import Regions from "./Regions.svelte";
import Rewards from "./Rewards.svelte";
import Scoring from "./Scoring.svelte";
import Slots from "./Slots.svelte";
import Start from "./Start.svelte";
import Tracks from "./Tracks.svelte";
import Transport from "./Transport.svelte";

/** The least certain first. */
export const TABLES: Record<TableName, { icon: string; fields: Component }> = {
  tracks: { icon: "income", fields: Tracks },
  contracts: { icon: "contracts", fields: Contracts },
  factories: { icon: "factories", fields: Factories },
  city_tiles: { icon: "market", fields: CityTiles },
  regions: { icon: "regions", fields: Regions },
  achievements: { icon: "star", fields: Achievements },
  scoring: { icon: "points", fields: Scoring },
  transport: { icon: "trains", fields: Transport },
  levels: { icon: "goods", fields: Levels },
  influence: { icon: "tile", fields: Influence },
  foreign: { icon: "foreign", fields: Foreign },
  rewards: { icon: "reward", fields: Rewards },
  prices: { icon: "yen", fields: Prices },
  slots: { icon: "worker", fields: Slots },
  start: { icon: "bag", fields: Start },
};

export const tableKey = (table: TableName) => `box-table-${table.replace("_", "-")}`;
