import { columnOf, rowOf } from '../../../grid/area.ts';
import { BREEDS } from '../content/breeds.ts';
import { ITEMS, KINDS } from '../content/items.ts';
import { terrainAt } from '../content/terrain.ts';
import type { View } from '../rules/view.ts';

/** What is known of the level, a character a square and a line a row. */
export function chartRows({ chart, hero, foes, recalled }: View): string[] {
  const marks = chart.terrain.map((_, cell) => {
    const item = chart.items[cell];
    return item ? KINDS[ITEMS[item].kind].mark : terrainAt(chart, cell).mark;
  });
  for (const { at, breed } of [...recalled, ...foes]) marks[at] = BREEDS[breed].letter;
  marks[hero.at] = '@';
  return Array.from({ length: chart.height }, (_, row) =>
    marks.slice(row * chart.width, (row + 1) * chart.width).join(''),
  );
}

/** The same without its blank margins, and no farther from the hero than `reach` rows or twice as many columns. */
export function knownMap(view: View, reach = Infinity): string[] {
  const { chart, hero } = view;
  const [x, y] = [columnOf(chart, hero.at), rowOf(chart, hero.at)];
  const rows = chartRows(view)
    .slice(Math.max(0, y - reach), y + reach + 1)
    .map((row) => row.slice(Math.max(0, x - 2 * reach), x + 2 * reach + 1).trimEnd());
  const shown = rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1);
  const margin = Math.min(...shown.filter(Boolean).map((row) => row.search(/\S/)));
  return shown.map((row) => row.slice(margin));
}
