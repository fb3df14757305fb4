import { count } from '../../../../strings/prose.ts';
import { columns } from '../../../../strings/width.ts';
import type { Item } from './catalogue.ts';
import type { Reading } from './folder.ts';

const without = (thing: object, ...keys: string[]): object =>
  Object.fromEntries(Object.entries(thing).filter(([key]) => !keys.includes(key)));

/** What `--check --json` prints. */
export function listsOf({ catalogue: { heroes, monsters, items } }: Reading): Record<string, object[]> {
  const all = (type: Item['type']): object[] =>
    items.filter((item) => item.type === type).map((item) => without(item, 'type', 'id'));
  return {
    heroes: heroes.map((hero) => without(hero, 'id')),
    monsters,
    weapons: all('weapon'),
    armor: all('armor'),
    potions: all('potion'),
    spells: all('spell'),
  };
}

function tabulated(things: object[]): string[] {
  const rows = [Object.keys(things[0]!), ...things.map((thing) => Object.values(thing).map(String))];
  return columns(rows, Infinity).map((line) => `  ${line}`);
}

/** What `--check` prints: every row as it was understood, then where each table came from. */
export function accountOf(reading: Reading): string[] {
  const lists = Object.entries(listsOf(reading));
  return [
    ...lists.flatMap(([title, things]) => (things.length > 0 ? [`${title}:`, ...tabulated(things), ''] : [])),
    ...reading.sources.map(
      ({ table, file, rows }) => `${table.padEnd(16)} ${count(rows, 'row').padEnd(9)} ${file ?? 'built in'}`,
    ),
    '',
    `Ready to play: ${lists.map(([title, things]) => `${things.length} ${title}`).join(', ')}.`,
  ];
}
