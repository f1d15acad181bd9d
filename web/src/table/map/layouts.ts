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

const WIDE: Layout = {
  width: 570,
  height: 480,
  land: { x: 285, y: 268, turn: 16, scale: 0.78 },
  city: 84,
  regions: {
    north: { x: 394, y: 196, plaque: "below" },
    east: { x: 220, y: 379, plaque: "beside" },
    west: { x: 184, y: 62, plaque: "above" },
    south: { x: 6, y: 110, plaque: "above" },
  },
  sun: [92, 52, 31],
  scenery: [
    ["mist", 0, 52, 0.85],
    ["mist", 270, 16, 0.7],
    ["crane", 156, 30, 1],
    ["crane", 206, 38, 0.75],
    ["junk", 372, 160, 0.6],
    ["steamer", 176, 420, 0.85],
    ["wave", 66, 486, 0.62],
  ],
};

const FLAT: Layout = {
  width: 600,
  height: 372,
  land: { x: 262, y: 204, turn: 19, scale: 0.69 },
  city: 84,
  regions: {
    north: { x: 424, y: 96, plaque: "below" },
    east: { x: 250, y: 272, plaque: "beside" },
    west: { x: 181, y: 4, plaque: "above" },
    south: { x: 5, y: 4, plaque: "above" },
  },
  sun: [548, 40, 24],
  scenery: [
    ["mist", 500, 44, 0.6],
    ["crane", 380, 26, 0.7],
    ["junk", 226, 190, 0.55],
    ["steamer", 206, 330, 0.7],
    ["wave", 96, 376, 0.5],
  ],
};

const TALL: Layout = {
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

/** For a small phone, where the islands give way to the pieces. */
const SQUARE: Layout = {
  width: 364,
  height: 364,
  land: { x: 182, y: 182, turn: 0, scale: 0.5 },
  city: 84,
  regions: {
    north: { x: 190, y: 3, plaque: "above" },
    east: { x: 190, y: 192, plaque: "below" },
    west: { x: 3, y: 3, plaque: "above" },
    south: { x: 3, y: 192, plaque: "below" },
  },
  sun: [182, 20, 14],
  scenery: [],
};

/** Under this many pixels to a unit, the map's numbers are hard to read. */
const LEGIBLE = 0.78;

/** The layout that is drawn largest in a room of so many pixels. */
export function layoutFor(width: number, height: number): Layout {
  const unit = (layout: Layout) => Math.min(width / layout.width, height / layout.height);
  const larger = (a: Layout, b: Layout) => (unit(b) > unit(a) ? b : a);
  const scenic = [WIDE, FLAT, TALL].reduce(larger);
  return unit(scenic) < LEGIBLE && unit(SQUARE) > 1.15 * unit(scenic) ? SQUARE : scenic;
}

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
