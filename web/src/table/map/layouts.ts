import type { Region } from "../../api/types";

type Point = readonly number[];

export interface Layout {
  width: number;
  height: number;
  /** Where the islands lie: their centre, turn in degrees and scale. */
  land: { x: number; y: number; turn: number; scale: number };
  /** The side of a city's tile. */
  city: number;
  /** Each region's corner. Its plaque stands above its two cities, below or beside them. */
  regions: Record<Region, { x: number; y: number; plaque: "above" | "below" | "beside" }>;
  /** Motif, x, y and scale. */
  scenery: [string, number, number, number][];
  sun: [number, number, number];
}

export const WIDE: Layout = {
  width: 690,
  height: 480,
  land: { x: 352, y: 258, turn: 19, scale: 0.9 },
  city: 84,
  regions: {
    north: { x: 510, y: 176, plaque: "below" },
    east: { x: 338, y: 378, plaque: "beside" },
    west: { x: 204, y: 76, plaque: "above" },
    south: { x: 12, y: 100, plaque: "above" },
  },
  sun: [128, 50, 33],
  scenery: [
    ["mist", 20, 48, 0.95],
    ["mist", 330, 18, 0.8],
    ["mist", 600, 22, 0.7],
    ["crane", 196, 36, 1.05],
    ["crane", 246, 52, 0.8],
    ["junk", 418, 196, 0.85],
    ["junk", 436, 160, 0.55],
    ["steamer", 286, 436, 1],
    ["wave", 132, 484, 0.85],
  ],
};

export const TALL: Layout = {
  width: 380,
  height: 610,
  land: { x: 244, y: 243, turn: -22, scale: 0.68 },
  city: 86,
  regions: {
    north: { x: 5, y: 4, plaque: "above" },
    east: { x: 198, y: 340, plaque: "below" },
    west: { x: 5, y: 178, plaque: "above" },
    south: { x: 12, y: 510, plaque: "beside" },
  },
  sun: [212, 34, 19],
  scenery: [
    ["mist", 186, 36, 0.42],
    ["crane", 346, 136, 0.8],
    ["junk", 226, 200, 0.75],
    ["steamer", 342, 226, 0.7],
    ["wave", 0, 500, 0.72],
  ],
};

/** Where a point of the coastline's own drawing falls in a layout. */
export function place({ land }: Layout, [x, y]: Point): [number, number] {
  const turn = (land.turn * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return [land.x + land.scale * (x * cos - y * sin), land.y + land.scale * (x * sin + y * cos)];
}

/** The boxes of a region's plaque and its two cities. */
export function arrange(layout: Layout, region: Region) {
  const { x, y, plaque } = layout.regions[region];
  const gap = 3;
  const city = { width: layout.city, height: layout.city + 12 };
  const sign = { width: 2 * city.width + gap, height: 70 };
  const top = plaque === "above" ? y + sign.height + gap : y;
  const corners = {
    above: { x, y },
    below: { x, y: y + city.height + gap },
    beside: { x: x + sign.width + gap, y: y + city.height - sign.height },
  };
  return {
    plaque: { ...sign, ...corners[plaque] },
    // The second city lies further west, so it stands on the left and their lines do not cross.
    cities: [1, 0].map((index) => ({ ...city, x: x + index * (city.width + gap), y: top })),
  };
}
