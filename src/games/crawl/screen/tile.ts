import type { Actor, Look } from '../../../engine/scene.ts';
import { columnOf, rowOf } from '../../../grid/area.ts';
import type { View } from '../rules/view.ts';

/** Two columns to a row make a tile square. The large size is for windows that hold all that the hero sees of it. */
export const SIZES: [number, number][] = [
  [2, 1],
  [4, 2],
];

/** What is higher is drawn over what is lower. */
export const HEIGHT = { mark: 0, foe: 1, hero: 2 } as const;

/** With its spaces made to hide what lies behind. */
export const opaque = (row: string): string => row.replaceAll(' ', '\xa0');

export function actorAt({ chart }: View, cell: number, look: Look, height: number = HEIGHT.mark): Actor {
  return [columnOf(chart, cell), rowOf(chart, cell), look, height];
}
