import { apart } from '../../../../grid/area.ts';
import { CODE, PLAIN_GROUND, terrainIdAt } from '../../content/terrain.ts';
import type { View } from '../view.ts';

const LANDMARK_GROUND: readonly number[] = [CODE.stairs, CODE.fountain, CODE.door, CODE.stall];

/** The cells in sight that hold something worth a look, nearest first: monsters, items, and one of each kind of ground. */
export function sights(view: View): { foes: number[]; items: number[]; ground: number[] } {
  const { chart, hero } = view;
  const cells = chart.sight.toSorted((a, b) => apart(chart, a, hero.at) - apart(chart, b, hero.at) || a - b);
  const skipped = new Set(PLAIN_GROUND);
  const ground: number[] = [];
  for (const cell of cells) {
    const terrain = terrainIdAt(chart, cell);
    if (skipped.has(terrain)) continue;
    skipped.add(terrain);
    ground.push(cell);
  }
  return { foes: view.foes.map(({ at }) => at), items: cells.filter((cell) => chart.items[cell]), ground };
}

/** The cells worth going back to, in sight or not, nearest first: items, stairs, fountains, doors and stalls. */
export function landmarks({ chart, hero }: View): number[] {
  return [...chart.terrain.keys()]
    .filter((cell) => chart.items[cell] || LANDMARK_GROUND.includes(chart.terrain[cell]!))
    .sort((a, b) => apart(chart, a, hero.at) - apart(chart, b, hero.at));
}
