import { Fault } from '../../../../engine/faults.ts';
import { count, listed, quoted } from '../../../../strings/prose.ts';
import { MOST_ROWS } from './catalogue.ts';
import {
  Misread,
  attributesNamedIn,
  isNumber,
  isNumeric,
  readAttributes,
  readName,
  readNumber,
  splitAt,
  wordsOf,
} from './cells.ts';
import { layoutOf, titlesOf, type Layout } from './header.ts';
import type { Entry, Table } from './tables.ts';

type Warn = (message: string) => void;

const LONGEST_LINE = 1000;

const numbersIn = (line: string): number => line.split(/[\s,;|"/]+/).filter(isNumber).length;
const isComment = (line: string): boolean => /^\s*"?(#|\/\/)/.test(line);
const isBlank = (line: string): boolean => /^([\s,;|"]*|\s*[-=]{3}[-=\s|+]*|"?sep=."?)$/i.test(line);
const titled = (layout: Layout): string[] => layout.flatMap((column) => column?.titles[0] ?? []);

/** Cells parted by spaces. Text runs on to the next number, so a name may have several words. */
function spacedCells(line: string, layout: Layout): string[] {
  const words = wordsOf(line);
  const cells = layout.map((column, at) => {
    if (column?.optional && at < layout.length - 1 && isNumeric(words[0] ?? '')) return '';
    const runsOn = !column?.range && (at === layout.length - 1 || layout[at + 1]?.range);
    const end = runsOn ? words.findIndex((word, index) => index > 0 && isNumeric(word)) : 1;
    return words.splice(0, end < 0 ? words.length : end).join(' ');
  });
  const numbers = layout.filter((column) => column?.range);
  const found = cells.filter((cell, at) => cell && layout[at]?.range).length + words.length;
  const hasNumberForText = layout.some((column, at) => column?.optional && isNumeric(cells[at]!));
  if (found === numbers.length && !hasNumberForText) return cells;
  const name = cells[layout.findIndex((column) => column?.key === 'name')]!;
  const isShort = found < numbers.length;
  throw new Misread(
    `${quoted(name)} needs ${count(numbers.length, 'number')} (${listed(titled(numbers))}), and ` +
      (isShort ? `has ${found}` : 'the row goes on after them. A name with a number in it needs quotes or underscores'),
  );
}

function fitted(cells: string[], layout: Layout): string[] {
  const extra = cells.slice(layout.length).filter(Boolean);
  if (extra.length === 0) return cells;
  // Attributes that were listed without quotes spill into further cells.
  if (layout.at(-1)?.optional) return [...cells.slice(0, layout.length - 1), cells.slice(layout.length - 1).join('/')];
  throw new Misread(`${quoted(extra[0]!)} is one value too many. The columns are ${listed(titled(layout))}`);
}

function cellsOf(line: string, layout: Layout, isTabbed: boolean): { cells: string[]; delimiter: string } {
  if (/(^|[\s,;|])"[^"]*$/.test(line) && line.split('"').length % 2 === 0)
    throw new Misread('a quote is never closed. A row must stay on one line');
  const isSpaced = wordsOf(line).filter(isNumber).length >= 2;
  for (const delimiter of [';', ',', '|', '/']) {
    const cells = splitAt(line, delimiter);
    const isParted =
      cells.length >= 3 && (cells.some(isNumber) || !isSpaced) && !cells.some((cell) => /\d\t+\d/.test(cell));
    if (isParted) return { cells: fitted(cells, layout), delimiter };
  }
  if (!isTabbed) return { cells: spacedCells(line, layout), delimiter: ' ' };
  // Tabs that only line columns up leave empty cells, which mean nothing.
  const cells = splitAt(line, '\t');
  const hasSpare = layout.includes(undefined) && cells.length === layout.length;
  return { cells: fitted(hasSpare ? cells : cells.filter(Boolean), layout), delimiter: '\t' };
}

function readRow(line: string, table: Table, layout: Layout, isTabbed: boolean, warn: Warn): Entry {
  const { cells, delimiter } = cellsOf(line, layout, isTabbed);
  const cell = (key: string): string => cells[layout.findIndex((column) => column?.key === key)] ?? '';
  const name = readName(cell('name'));
  const numbers = new Map<string, number>();
  for (const column of table.columns) {
    if (column.range) numbers.set(column.key, readNumber(cell(column.key), column, delimiter === ';'));
  }
  let attributes = readAttributes(cell('attributes'));
  if (attributes.length === 0 && table.columns.some(({ key }) => key === 'attributes')) {
    const guessed = attributesNamedIn(name);
    attributes = guessed.length > 0 ? guessed : ['health'];
    warn(`${name} has no attribute, so it raises ${listed(attributes)}${guessed.length > 0 ? ', by its name' : ''}`);
  }
  return table.entry({ name, attributes, number: (key) => numbers.get(key)!, warn });
}

/** True when tabs alone part every row, so that a space is always part of a name. */
function usesTabs(lines: string[], table: Table): boolean {
  const numbers = table.columns.filter(({ range }) => range).length;
  return lines
    .filter((line) => numbersIn(line) >= numbers && !isComment(line))
    .every((line) => splitAt(line, '\t').filter(isNumeric).length >= numbers && !/\d +\d+ +\d/.test(line));
}

/** Reads every row of a file, or throws a Fault. Whatever it passes over or guesses, it tells `warn`. */
export function readTable(text: string, table: Table, file: string, warn: Warn): Entry[] {
  const lines = text.replace('\x1a', '').split('\n');
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) throw new Fault(`${file}, line ${long + 1}: it is longer than ${LONGEST_LINE} characters.`);
  const isTabbed = usesTabs(lines, table) && text.includes('\t');
  const headerAt = lines.findIndex((line) => titlesOf(line, table.columns));
  const entries: Entry[] = [];
  const seen = new Map<string, number>();
  let layout: Layout = table.columns;
  let isFirst = true;

  const isTitle = (line: string, at: number): boolean => {
    if (entries.length > 0) return false;
    if (at < headerAt) return numbersIn(line) < 3;
    const isParted = line.split(/[,;|/\t]/).filter((cell) => cell.trim()).length >= 3;
    const isMistypedRow = wordsOf(line).length === table.columns.length && /\d/.test(line);
    return headerAt < 0 && isFirst && numbersIn(line) === 0 && !isParted && !isMistypedRow;
  };

  lines.forEach((line, at) => {
    const where = `${file}, line ${at + 1}`;
    const note: Warn = (message) => warn(`${where}: ${message}.`);
    if (isBlank(line)) return;
    try {
      const titles = titlesOf(line, table.columns);
      if (titles) layout = layoutOf(titles, table.columns, note);
      else if (isComment(line)) return void (numbersIn(line) >= 3 && note('this row is a comment, and is left out'));
      else if (isTitle(line, at)) note(`${quoted(line.replace(/[\s,;]+$/, '').trim())} is taken for a title`);
      else {
        const entry = readRow(line, table, layout, isTabbed, note);
        const key = JSON.stringify(entry);
        if (seen.has(key)) return note(`it repeats line ${seen.get(key)}, and counts once`);
        seen.set(key, at + 1);
        if (entries.push(entry) > MOST_ROWS) throw new Misread(`a file can hold at most ${MOST_ROWS} rows`);
      }
      isFirst = false;
    } catch (error) {
      if (!(error instanceof Misread)) throw error;
      const mayBeHeader = isFirst && at !== headerAt && !/\d/.test(line);
      const advice = mayBeHeader ? ` If this is a header, its titles must be ${listed(titled(layout))}.` : '';
      throw new Fault(`${where}: ${error.message}.${advice}`);
    }
  });
  if (entries.length === 0 && !isFirst && headerAt < 0) throw new Fault(`${file}, line 1: no row can be read in it.`);
  if (entries.length === 0) warn(`${file} has no rows. Delete it to play with the built-in ones.`);
  return entries;
}
