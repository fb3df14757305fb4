// A short cut for files in the form of the built-in ones, which are read before every first frame. Trying each line
// against every format that a player might use takes several times as long. The short cut has no messages of its own:
// at the least doubt it gives up, and the full reader takes the file.
import { wholeNumber } from '../../../../engine/setup.ts';
import { ATTRIBUTES, type Attribute } from '../heroes.ts';
import { LONGEST_NAME, MOST_ROWS } from './catalogue.ts';
import { isSummary } from './cells.ts';
import type { Entry, Table } from './tables.ts';

const NAME = /^[A-Za-z]+([-_'][A-Za-z]+)*$/;

function isUsualHeader(line: string, { columns }: Table): boolean {
  const titles = line.toLowerCase().split('/');
  return titles.length === columns.length && columns.every((column, at) => column.titles.includes(titles[at]!));
}

function tidyNumber(word: string, [least, most]: readonly [number, number]): number | undefined {
  const value = wholeNumber(word);
  return value >= least && value <= most ? value : undefined;
}

/** Each by its own name, and once. */
function tidyAttributes(word: string): Attribute[] | undefined {
  if (word === 'All') return [...ATTRIBUTES];
  const terms = word.toLowerCase().split('/') as Attribute[];
  const isTidy = terms.every((term, at) => ATTRIBUTES.includes(term) && terms.indexOf(term) === at);
  return isTidy ? terms : undefined;
}

function tidyRow(words: string[], table: Table): Entry | undefined {
  if (words.length !== table.columns.length || !NAME.test(words[0]!)) return undefined;
  const name = words[0]!.replaceAll('_', ' ');
  if (name.length > LONGEST_NAME || isSummary(name)) return undefined;

  const numbers = new Map<string, number>();
  let attributes: Attribute[] | undefined = [];
  for (const [at, { key, range }] of table.columns.entries()) {
    if (key === 'attributes') attributes = tidyAttributes(words[at]!);
    if (!range) continue;
    const value = tidyNumber(words[at]!, range);
    if (value === undefined) return undefined;
    numbers.set(key, value);
  }
  if (!attributes) return undefined;

  const warnings: string[] = [];
  const entry = table.entry({
    name,
    attributes,
    number: (key) => numbers.get(key)!,
    warn: (text) => warnings.push(text),
  });
  return warnings.length === 0 ? entry : undefined;
}

/** The entries of a file with the usual header, and rows of one word to a cell under names of their own. */
export function readTidy([header = '', ...lines]: string[], table: Table): Entry[] | undefined {
  if (!isUsualHeader(header, table)) return undefined;
  const rows = lines.filter((line) => line !== '').map((line) => line.split(/ +/));
  if (rows.length === 0 || rows.length > MOST_ROWS) return undefined;
  const names = new Set(rows.map(([name]) => name));
  if (names.size < rows.length) return undefined;
  const entries = rows.map((words) => tidyRow(words, table));
  return entries.every((entry) => entry !== undefined) ? entries : undefined;
}
