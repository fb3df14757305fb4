// One line becomes one entry. Each line's delimiter is found afresh, since files that were edited by hand mix them.
import { count, listed, quoted } from '../../../../strings/prose.ts';
import type { Attribute } from '../heroes.ts';
import { attributesNamedIn, readAttributes } from './attributes.ts';
import { Misread, isNumber, isNumeric, readName, readNumber, splitAt, wordsOf, type Warn } from './cells.ts';
import { headingsOf, type Layout } from './header.ts';
import type { Entry, Table } from './tables.ts';

/** Fewer cells than this show only that a name or a number holds the delimiter. */
export const FEWEST_CELLS = 3;

/** How many words the cell at a place takes. Text runs on to the next number, so a name may have several words. */
function cellLength(words: string[], layout: Layout, at: number): number {
  const column = layout[at];
  if (column?.range) return 1;
  const isLast = at === layout.length - 1;
  const mayBeLeftOut = column?.optional && !isLast;
  if (mayBeLeftOut && isNumeric(words[0] ?? '')) return 0;
  const isTextNext = !isLast && !layout[at + 1]?.range;
  if (isTextNext) return 1;
  const nextNumber = words.findIndex((word, index) => index > 0 && isNumeric(word));
  return nextNumber < 0 ? words.length : nextNumber;
}

function spacedCells(line: string, layout: Layout): string[] {
  const words = wordsOf(line);
  const cells = layout.map((_, at) => words.splice(0, cellLength(words, layout, at)).join(' '));
  const wanted = layout.filter((column) => column?.range);
  const filled = cells.filter((cell, at) => cell && layout[at]?.range);
  const found = filled.length + words.length;
  const hasNumberForText = layout.some((column, at) => column?.optional && isNumeric(cells[at]!));
  if (found === wanted.length && !hasNumberForText) return cells;

  const name = cellOf(cells, layout, 'name');
  const needs = `${count(wanted.length, 'number')} (${listed(headingsOf(wanted))})`;
  const trouble =
    found < wanted.length
      ? `has ${found}`
      : 'the row goes on after them. A name with a number in it needs quotes or underscores';
  throw new Misread(`${quoted(name)} needs ${needs}, and ${trouble}`);
}

function cellOf(cells: string[], layout: Layout, key: string): string {
  return cells[layout.findIndex((column) => column?.key === key)] ?? '';
}

/** No more cells than the layout has. */
function fitted(cells: string[], layout: Layout): string[] {
  const extra = cells.slice(layout.length).find(Boolean);
  if (!extra) return cells;
  const last = layout.length - 1;
  // Attributes that were listed without quotes spill into further cells.
  if (layout[last]?.optional) return [...cells.slice(0, last), cells.slice(last).join('/')];
  throw new Misread(`${quoted(extra)} is one value too many. The columns are ${listed(headingsOf(layout))}`);
}

/** False where the delimiter only stands inside values, such as `Health/Mana/Agility`, that spaces or tabs part. */
function isPartedBy(line: string, delimiter: string): boolean {
  const cells = splitAt(line, delimiter);
  if (cells.length < FEWEST_CELLS) return false;
  const hasTabbedNumbers = cells.some((cell) => /\d\t+\d/.test(cell));
  if (hasTabbedNumbers) return false;
  if (cells.some(isNumber)) return true;
  const hasSpacedNumbers = wordsOf(line).filter(isNumber).length >= 2;
  return !hasSpacedNumbers;
}

/** Tabs that only line columns up leave empty cells, which mean nothing unless the header has an unused column. */
function tabbedCells(line: string, layout: Layout): string[] {
  const cells = splitAt(line, '\t');
  const keepsEmpty = layout.includes(undefined) && cells.length === layout.length;
  return keepsEmpty ? cells : cells.filter(Boolean);
}

function cellsOf(line: string, layout: Layout, isTabbed: boolean): { cells: string[]; delimiter: string } {
  const hasOddQuotes = line.split('"').length % 2 === 0;
  const lastQuoteOpensCell = /(^|[\s,;|])"[^"]*$/.test(line);
  if (hasOddQuotes && lastQuoteOpensCell) throw new Misread('a quote is never closed. A row must stay on one line');
  const delimiter = [';', ',', '|', '/'].find((one) => isPartedBy(line, one));
  if (delimiter) return { cells: fitted(splitAt(line, delimiter), layout), delimiter };
  if (isTabbed) return { cells: fitted(tabbedCells(line, layout), layout), delimiter: '\t' };
  return { cells: spacedCells(line, layout), delimiter: ' ' };
}

function potionAttributes(cell: string, name: string, warn: Warn): Attribute[] {
  const given = readAttributes(cell);
  if (given.length > 0) return given;
  const guessed = attributesNamedIn(name);
  if (guessed.length > 0) {
    warn(`${name} has no attribute, so it raises ${listed(guessed)}, by its name`);
    return guessed;
  }
  warn(`${name} has no attribute, so it raises health`);
  return ['health'];
}

export function readRow(line: string, table: Table, layout: Layout, isTabbed: boolean, warn: Warn): Entry {
  const { cells, delimiter } = cellsOf(line, layout, isTabbed);
  const name = readName(cellOf(cells, layout, 'name'));
  const numbers = new Map<string, number>();
  let attributes: Attribute[] = [];
  for (const column of table.columns) {
    const cell = cellOf(cells, layout, column.key);
    if (column.range) numbers.set(column.key, readNumber(cell, column, delimiter === ';'));
    if (column.key === 'attributes') attributes = potionAttributes(cell, name, warn);
  }
  return table.entry({ name, attributes, number: (key) => numbers.get(key)!, warn });
}
