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

/** As a box is unpacked: the board, the tiles that go on it, a player's board and pieces, the rulebook. */
export const TABLES: Record<TableName, { icon: string; fields: Component }> = {
  slots: { icon: "worker", fields: Slots },
  regions: { icon: "regions", fields: Regions },
  foreign: { icon: "foreign", fields: Foreign },
  scoring: { icon: "points", fields: Scoring },
  transport: { icon: "trains", fields: Transport },
  city_tiles: { icon: "market", fields: CityTiles },
  factories: { icon: "factories", fields: Factories },
  levels: { icon: "goods", fields: Levels },
  rewards: { icon: "reward", fields: Rewards },
  tracks: { icon: "income", fields: Tracks },
  achievements: { icon: "star", fields: Achievements },
  contracts: { icon: "contracts", fields: Contracts },
  influence: { icon: "tile", fields: Influence },
  prices: { icon: "yen", fields: Prices },
  start: { icon: "bag", fields: Start },
};

export const tableKey = (table: TableName) => `box-table-${table.replace("_", "-")}`;
