import type { Role } from '../../../../engine/scene.ts';
import { columnsOf } from './picture.ts';

/** Rows of square pixels, for the largest tiles: one cell across and half a cell down. `#` is the sprite's own colour. */
export type Painting = string[];

/** No cell holds more than two such pixels, so every colour comes out as it is written. */
export const PALETTE: Readonly<Record<string, Role>> = {
  s: 'stalk',
  w: 'bone',
  k: 'shadow',
  y: 'amber',
  o: 'bangroot',
  b: 'sandstone',
  c: 'cave',
  f: 'pallor',
  r: 'blood',
  d: 'untrodden',
  j: 'jogger',
};

/** Reads paintings that stand side by side with `¦` between, each without the empty rows above it. */
export function paintings(names: string[], sheet: string): Record<string, Painting> {
  return Object.fromEntries(columnsOf(sheet).map((rows, at) => [names[at]!, rows]));
}
