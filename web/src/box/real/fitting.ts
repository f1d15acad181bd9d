import type { Good } from "../../api/types";

const turns = (tile: Good[]) => tile.map((_, first) => [...tile.slice(first), ...tile.slice(0, first)]);

/** The set's tiles, turned so as to begin with these goods, without those that lie elsewhere. */
export function fitting(tiles: Good[][], begun: Good[], elsewhere: Good[][]): Good[][] {
  const free = tiles.map((tile) => turns(tile).map(String));
  for (const laid of elsewhere) {
    const index = free.findIndex((ways) => ways.includes(String(laid)));
    if (index >= 0) free.splice(index, 1);
  }
  return [...new Set(free.flat())]
    .map((way) => way.split(",") as Good[])
    .filter((way) => begun.every((good, space) => way[space] === good));
}
