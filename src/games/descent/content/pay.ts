import type { WayDown } from './floors.ts';

export const HEAP_GEMS = 3;

/** For clearing a floor, before vows. */
export const purseOn = (depth: number, way: WayDown): number => (10 + 2 * depth) * way;
export const troveOn = (depth: number): number => 14 + 2 * depth;

export const POINTS = {
  floor: 100,
  hardFloor: 50,
  unhintedFloor: 50,
  gem: 3,
  win: 500,
  /** These two count only for a winner. */
  heart: 150,
  arrow: 25,
};
