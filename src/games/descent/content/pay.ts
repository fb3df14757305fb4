import type { WayDown } from './floors.ts';

export const HEAP_GEMS = 2;

/** For clearing a floor, before vows. */
export const purseOn = (depth: number, way: WayDown): number => (16 + 3 * depth) * way;
/** After a hurt or a miss a floor pays a quarter, so that guessing cannot buy what would make it safe. */
export const BLEMISHED_DIVISOR = 4;
export const troveOn = (depth: number): number => 10 + 2 * depth;

export const POINTS = {
  floor: 100,
  hardFloor: 50,
  unhintedFloor: 50,
  gem: 2,
  win: 500,
  /** These two count only for a winner. */
  heart: 150,
  arrow: 25,
};
