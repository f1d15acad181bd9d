export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const ARROWS = {
  ArrowLeft: (box: Box) => ({ start: -box.right, end: -box.left, low: box.top, high: box.bottom }),
  ArrowRight: (box: Box) => ({ start: box.left, end: box.right, low: box.top, high: box.bottom }),
  ArrowUp: (box: Box) => ({ start: -box.bottom, end: -box.top, low: box.left, high: box.right }),
  ArrowDown: (box: Box) => ({ start: box.top, end: box.bottom, low: box.left, high: box.right }),
};
export type Arrow = keyof typeof ARROWS;

/**
 * The index of the box that an arrow key leads to, or -1. Distances are between edges: measured
 * between centres, a wide piece loses to every small one beyond it.
 */
export function neighbour(from: Box, boxes: Box[], arrow: Arrow): number {
  const here = ARROWS[arrow](from);
  const distances = boxes.map(ARROWS[arrow]).map(({ start, end, low, high }) => {
    if (start < (here.start + here.end) / 2 || end <= here.end) return Infinity;
    const aside = Math.max(0, low - here.high, here.low - high);
    const offCentre = Math.abs(low + high - here.low - here.high) / 2;
    // A piece in line goes before one that only touches a corner.
    const inLine = Math.min(high, here.high) - Math.max(low, here.low) > 2;
    return start - here.end + (inLine ? 0 : 3 * aside + here.high - here.low) + offCentre / 20;
  });
  const least = Math.min(...distances);
  return least === Infinity ? -1 : distances.indexOf(least);
}
