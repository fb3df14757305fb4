// One file becomes its entries. A line is blank, a header, a comment, a title or a row, and whatever might be a
// mistyped row is taken for a row: a fault that names the line is better than a monster that is silently missing.
import { Fault } from '../../../../engine/faults.ts';
import { listed, quoted } from '../../../../strings/prose.ts';
import { MOST_ROWS } from './catalogue.ts';
import { Misread, isNumber, isNumeric, splitAt, wordsOf, type Warn } from './cells.ts';
import { headingsOf, layoutOf, titlesOf, type Layout } from './header.ts';
import { FEWEST_CELLS, readRow } from './rows.ts';
import type { Entry, Table } from './tables.ts';
import { readTidy } from './tidy.ts';

const LONGEST_LINE = 1000;
/** Every table has at least this many, so a line with fewer is no row. */
const FEWEST_NUMBERS = 3;
const DOS_END_OF_FILE = '\x1a';

const numbersIn = (line: string): number => line.split(/[\s,;|"/]+/).filter(isNumber).length;
const isComment = (line: string): boolean => /^\s*"?(#|\/\/)/.test(line);
/** Nothing but delimiters, a ruled line, or a spreadsheet's `sep=;`. */
const isBlank = (line: string): boolean => /^([\s,;|"]*|\s*[-=]{3}[-=\s|+]*|"?sep=."?)$/i.test(line);

/** True when tabs alone part every row, so that a space is always part of a name. */
function usesTabs(lines: string[], table: Table): boolean {
  if (!lines.some((line) => line.includes('\t'))) return false;
  const numbers = table.columns.filter(({ range }) => range).length;
  const rows = lines.filter((line) => numbersIn(line) >= numbers && !isComment(line));
  const hasSpacedNumbers = (row: string): boolean => /\d +\d+ +\d/.test(row);
  return rows.every((row) => splitAt(row, '\t').filter(isNumeric).length >= numbers && !hasSpacedNumbers(row));
}

function resemblesRow(line: string, table: Table): boolean {
  if (numbersIn(line) > 0) return true;
  const cells = line.split(/[,;|/\t]/).filter((cell) => cell.trim());
  if (cells.length >= FEWEST_CELLS) return true;
  return wordsOf(line).length === table.columns.length && /\d/.test(line);
}

/** What is known of a file, as it is read from the top. */
interface Sheet {
  readonly table: Table;
  readonly isTabbed: boolean;
  /** The place of the first header among the lines, or -1. */
  readonly headerAt: number;
  layout: Layout;
  /** Whether a header, a title or a row has been read. */
  hasBegun: boolean;
  readonly entries: Entry[];
  /** The line of each entry, by its JSON. */
  readonly seen: Map<string, number>;
}

/** Above a header there may be any number of titles. Without one, only the first line can be a title. */
function isTitle({ table, headerAt, hasBegun, entries }: Sheet, line: string, at: number): boolean {
  if (entries.length > 0) return false;
  if (headerAt >= 0) return at < headerAt && numbersIn(line) < FEWEST_NUMBERS;
  return !hasBegun && !resemblesRow(line, table);
}

function addRow({ table, layout, isTabbed, entries, seen }: Sheet, line: string, at: number, warn: Warn): void {
  const entry = readRow(line, table, layout, isTabbed, warn);
  const key = JSON.stringify(entry);
  if (seen.has(key)) return warn(`it repeats line ${seen.get(key)}, and counts once`);
  if (entries.length === MOST_ROWS) throw new Misread(`a file can hold at most ${MOST_ROWS} rows`);
  seen.set(key, at + 1);
  entries.push(entry);
}

function readLine(sheet: Sheet, line: string, at: number, warn: Warn): void {
  if (isBlank(line)) return;
  const titles = titlesOf(line, sheet.table.columns);
  if (!titles && isComment(line)) {
    if (numbersIn(line) >= FEWEST_NUMBERS) warn('this row is a comment, and is left out');
    return;
  }
  if (titles) sheet.layout = layoutOf(titles, sheet.table.columns, warn);
  else if (isTitle(sheet, line, at)) warn(`${quoted(line.replace(/[\s,;]+$/, '').trim())} is taken for a title`);
  else addRow(sheet, line, at, warn);
  sheet.hasBegun = true;
}

/** A first line with no digit that is not understood is most likely a header in unknown words. */
function adviceOn({ hasBegun, headerAt, layout }: Sheet, line: string, at: number): string {
  if (hasBegun || at === headerAt || /\d/.test(line)) return '';
  return ` If this is a header, its titles must be ${listed(headingsOf(layout))}.`;
}

/** Reads every row of a file, or throws a Fault. Whatever it passes over or guesses, it tells `warn`. */
export function readTable(text: string, table: Table, file: string, warn: Warn): Entry[] {
  const lines = text.replace(DOS_END_OF_FILE, '').split('\n');
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) throw new Fault(`${file}, line ${long + 1}: it is longer than ${LONGEST_LINE} characters.`);
  const tidy = readTidy(lines, table);
  if (tidy) return tidy;

  const sheet: Sheet = {
    table,
    isTabbed: usesTabs(lines, table),
    headerAt: lines.findIndex((line) => titlesOf(line, table.columns)),
    layout: table.columns,
    hasBegun: false,
    entries: [],
    seen: new Map(),
  };
  for (const [at, line] of lines.entries()) {
    const where = `${file}, line ${at + 1}`;
    try {
      readLine(sheet, line, at, (message) => warn(`${where}: ${message}.`));
    } catch (error) {
      if (!(error instanceof Misread)) throw error;
      throw new Fault(`${where}: ${error.message}.${adviceOn(sheet, line, at)}`);
    }
  }

  if (sheet.entries.length > 0) return sheet.entries;
  const isOnlyATitle = sheet.hasBegun && sheet.headerAt < 0;
  if (isOnlyATitle) throw new Fault(`${file}, line 1: no row can be read in it.`);
  warn(`${file} has no rows. Delete it to play with the built-in ones.`);
  return [];
}
