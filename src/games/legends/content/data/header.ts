import { lowest } from '../../../../engine/numbers.ts';
import { listed, quoted } from '../../../../strings/prose.ts';
import { Misread, isNumber, splitAt, wordsOf, type Warn } from './cells.ts';
import type { Column } from './tables.ts';

/** The columns of a file in its own order. One that the game has no use for is undefined. */
export type Layout = readonly (Column | undefined)[];

/** What messages call the columns. */
export const headingsOf = (layout: Layout): string[] => layout.flatMap((column) => column?.titles[0] ?? []);

/** Only the letters and digits count, and nothing in brackets. */
const bare = (title: string): string => title.toLowerCase().replace(/\(.*\)|[^a-z\d\u00c0-\u1fff\u3040-\ud7ff]/g, '');

/** Every word of every line that has no number is looked up, so each table's titles are made bare only once. */
const indexes = new WeakMap<readonly Column[], Map<string, Column>>();

function indexOf(columns: readonly Column[]): Map<string, Column> {
  return new Map(columns.flatMap((column) => column.titles.map((title) => [bare(title), column])));
}

function columnFor(title: string, columns: readonly Column[]): Column | undefined {
  if (!indexes.has(columns)) indexes.set(columns, indexOf(columns));
  return indexes.get(columns)!.get(bare(title));
}

/** With only spaces between them, two words are one title when together they name a column. */
function spacedTitles(line: string, columns: readonly Column[]): string[] {
  const words = wordsOf(line);
  const titles: string[] = [];
  while (words.length > 0) {
    const length = columnFor(words.slice(0, 2).join(' '), columns) ? 2 : 1;
    titles.push(words.splice(0, length).join(' '));
  }
  return titles;
}

/** The titles of a header, split in whichever way names the most columns, or undefined when the line is no header. */
export function titlesOf(line: string, columns: readonly Column[]): string[] | undefined {
  if (line.split(/[\s,;|"]+/).some(isNumber)) return undefined;
  const countKnown = (titles: string[]): number => titles.filter((title) => columnFor(title, columns)).length;
  const splits = [';', ',', '|', '\t', '/'].map((delimiter) => splitAt(line, delimiter));
  const spaced = spacedTitles(line.replace(/^\s*#|[/,;|]/g, ' '), columns);
  const best = lowest([...splits, spaced], (titles) => -countKnown(titles))!;
  const known = countKnown(best);
  // A title such as "Dragons by level and damage" names columns too, but few for its length.
  const isHeader = best === spaced ? known >= 3 && known > best.length / 2 : known >= 2;
  return isHeader ? best : undefined;
}

export function layoutOf(titles: string[], columns: readonly Column[], warn: Warn): Layout {
  const layout = titles.map((title) => columnFor(title, columns));
  const twice = layout.find((column, at) => column && layout.indexOf(column) !== at);
  if (twice) throw new Misread(`the header names the ${twice.titles[0]} twice`);

  // A strange title is trusted only where all the known ones stand in their usual places, and none is spare.
  const isInUsualOrder = layout.every((column, at) => !column || column === columns[at]);
  const trustsStrangers = isInUsualOrder && titles.filter(Boolean).length <= columns.length;
  for (const [place, column] of columns.entries()) {
    if (layout.includes(column)) continue;
    if (trustsStrangers && titles[place]) {
      layout[place] = column;
      warn(`the column ${quoted(titles[place])} is read as the ${column.titles[0]}`);
    } else if (!column.optional) {
      const all = listed(headingsOf(columns));
      throw new Misread(`the header has no column for the ${column.titles[0]}. The columns are ${all}`);
    } else if (isInUsualOrder && layout.length === place) {
      layout.push(column);
    }
  }
  for (const [at, title] of titles.entries()) {
    if (title && !layout[at]) warn(`the column ${quoted(title)} is not used`);
  }
  return layout;
}
