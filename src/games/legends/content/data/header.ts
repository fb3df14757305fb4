import { listed, quoted } from '../../../../strings/prose.ts';
import { Misread, isNumber, splitAt, wordsOf } from './cells.ts';
import type { Column } from './tables.ts';

/** The columns of a file in its own order. One that the game has no use for is undefined. */
export type Layout = readonly (Column | undefined)[];

const bare = (title: string): string => title.toLowerCase().replace(/\(.*\)|[^a-z\d\u00c0-\u1fff\u3040-\ud7ff]/g, '');

const byTitle = new WeakMap<readonly Column[], Map<string, Column>>();

function columnFor(title: string, columns: readonly Column[]): Column | undefined {
  if (!byTitle.has(columns)) {
    byTitle.set(
      columns,
      new Map(columns.toReversed().flatMap((column) => column.titles.map((one) => [bare(one), column]))),
    );
  }
  return byTitle.get(columns)!.get(bare(title));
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

/** The titles of a header, or undefined when the line is something else. */
export function titlesOf(line: string, columns: readonly Column[]): string[] | undefined {
  if (line.split(/[\s,;|"]+/).some(isNumber)) return undefined;
  const known = (titles: string[]): number => titles.filter((title) => columnFor(title, columns)).length;
  const splits = [';', ',', '|', '\t', '/'].map((delimiter) => splitAt(line, delimiter));
  const spaced = spacedTitles(line.replace(/^\s*#|[/,;|]/g, ' '), columns);
  const best = [...splits, spaced].reduce((most, titles) => (known(titles) > known(most) ? titles : most));
  // A title such as "Dragons by level and damage" names columns too, but few for its length.
  const isHeader = best === spaced ? known(best) >= 3 && known(best) * 2 > best.length : known(best) >= 2;
  return isHeader ? best : undefined;
}

export function layoutOf(titles: string[], columns: readonly Column[], warn: (message: string) => void): Layout {
  const layout = titles.map((title) => columnFor(title, columns));
  const twice = layout.find((column, at) => column && layout.indexOf(column) !== at);
  if (twice) throw new Misread(`the header names the ${twice.titles[0]} twice`);

  for (const [place, column] of columns.entries()) {
    if (layout.includes(column)) continue;
    // A strange title is trusted only where all the known ones stand in their usual places.
    const isUsual = layout.every((one, at) => !one || one === columns[at]);
    if (isUsual && titles[place] && titles.filter(Boolean).length <= columns.length) {
      layout[place] = column;
      warn(`the column ${quoted(titles[place])} is read as the ${column.titles[0]}`);
    } else if (column.optional) {
      if (isUsual && layout.length === place) layout.push(column);
    } else {
      const all = listed(columns.map(({ titles: [title] }) => title!));
      throw new Misread(`the header has no column for the ${column.titles[0]}. The columns are ${all}`);
    }
  }
  titles.forEach((title, at) => title && !layout[at] && warn(`the column ${quoted(title)} is not used`));
  return layout;
}
