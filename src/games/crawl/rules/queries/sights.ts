import { apart } from '../../../../grid/area.ts';
import { CODE, terrainAt } from '../../content/terrain.ts';
import type { View } from '../view.ts';

/** The cells in sight that hold something worth a look, nearest first: monsters, items, then one of each kind of ground. */
export function sights(view: View): { foes: number[]; items: number[]; ground: number[] } {
  const { chart, hero } = view;
  const cells = chart.sight.toSorted((a, b) => apart(chart, a, hero.at) - apart(chart, b, hero.at) || a - b);
  const kinds = new Set<string>(['wall', 'floor', 'short grass', 'ash']);
  return {
    foes: view.foes.map(({ at }) => at),
    items: cells.filter((cell) => chart.items[cell]),
    ground: cells.filter((cell) => {
      const { name } = terrainAt(chart, cell);
      return !kinds.has(name) && kinds.add(name);
    }),
  };
}

/** The cells worth going back to, in sight or not, nearest first: items, stairs, fountains and locked doors. */
export function landmarks({ chart, hero }: View): number[] {
  const kinds = [CODE.stairs, CODE.fountain, CODE.door];
  return chart.terrain
    .flatMap((code, cell) => (chart.items[cell] || kinds.includes(code) ? [cell] : []))
    .sort((a, b) => apart(chart, a, hero.at) - apart(chart, b, hero.at));
}
