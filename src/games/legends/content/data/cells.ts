import { parse } from 'csv-parse/sync';
import { printable, quoted } from '../../../../strings/prose.ts';
import { LONGEST_NAME } from './catalogue.ts';
import type { Column } from './tables.ts';

export type Warn = (message: string) => void;

/** What is wrong with one line. Whoever knows the file and the line adds them. */
export class Misread extends Error {}

/** True of anything meant as a number, well written or not. */
export const isNumeric = (cell: string): boolean => /^[-+−$£€(]?[.,]?\d/.test(cell);
export const isNumber = (cell: string): boolean => /^[-+]?\d[\d.,]*(%|e\+?\d+)?$/i.test(cell);

/** The cells of a line, or undefined when its quotes belong to another delimiter or are unbalanced. */
function quotedCells(line: string, delimiter: string): string[] | undefined {
  try {
    const [cells = []] = parse(line, { delimiter, relax_quotes: true, trim: delimiter !== '\t' });
    return cells;
  } catch {
    return undefined;
  }
}

export function splitAt(line: string, delimiter: string): string[] {
  const cells = line.includes('"') ? quotedCells(line, delimiter) : undefined;
  return (cells ?? line.split(delimiter)).map((cell) => cell.trim());
}

/** What stands in quotes is one word. */
export function wordsOf(line: string): string[] {
  return line.match(/"[^"]*"(?=\s|$)|“[^”]*”(?=\s|$)|\S+/g) ?? [];
}

export const isSummary = (name: string): boolean => /^((grand |sub)?totals?|sum|average):?$/i.test(name);

const ZERO_WIDTH = /[\u200b\u2060\ufeff]/g;
/** What a decoder puts for bytes that it cannot read. */
const UNDECODED = '\ufffd';

export function readName(cell: string): string {
  const unquoted = cell.replace(/^"([^"]*)"$|^“([^”]*)”$/, '$1$2');
  const name = unquoted
    .replace(ZERO_WIDTH, '')
    .replace(/[_\s]+/g, ' ')
    .trim()
    .normalize();
  if (name === '') throw new Misread('the name is missing');
  if (printable(name) !== name || name.includes(UNDECODED))
    throw new Misread(`the name ${quoted(name)} holds a character that cannot be shown. Save the file as UTF-8`);
  if (isSummary(name))
    throw new Misread(`${quoted(name)} looks like a spreadsheet's summary row. Delete it, or give it another name`);
  if (!/[\p{L}\p{N}]/u.test(name)) throw new Misread(`the name ${quoted(name)} needs a letter or a digit`);
  if (name.length > LONGEST_NAME)
    throw new Misread(`the name ${quoted(name)} is longer than ${LONGEST_NAME} characters`);
  return name;
}

/** Without its quotes, its plus and, for a chance, its percent sign. */
function bareNumber(cell: string, column: Column): string {
  const text = cell
    .normalize('NFKC')
    .replace(/^"(.*)"$/, '$1')
    .replace(/^\+/, '');
  return column.key === 'dodge' ? text.replace(/\s*%$/, '') : text;
}

/** A number as a spreadsheet may write it: `1,200`, `90.0` or `7.00E+02`. Anything else is NaN. */
function numberIn(text: string): number {
  const hasThousands = /^[1-9]\d{0,2}([,'’\s]\d{3})+(\.0+)?$/.test(text);
  const digits = hasThousands ? text.replace(/[,'’\s]/g, '') : text;
  const isWhole = /^\d+(\.0+|,00?)?$/.test(digits);
  if (isWhole) return parseInt(digits, 10);
  const hasExponent = /^\d(\.\d+)?e\+?\d+$/i.test(digits);
  return hasExponent ? Number(digits) : NaN;
}

/** Where cells are parted by semicolons a comma is a decimal mark, so `1,000` is not read as a thousand there. */
export function readNumber(cell: string, column: Column, hasDecimalComma: boolean): number {
  const [least, most] = column.range!;
  const title = column.titles[0]!;
  if (cell === '') throw new Misread(`the ${title} is missing`);
  const text = bareNumber(cell, column);
  const doubtful = hasDecimalComma ? /^[1-9]\d{0,2}[.,]\d{3}$/ : /^[1-9]\d{0,2}\.\d{3}$/;
  if (doubtful.test(text))
    throw new Misread(`the ${title} ${quoted(cell)} could be thousands or a fraction. Write it with digits alone`);
  const value = numberIn(text);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Misread(`the ${title} must be a whole number from ${least} to ${most}, not ${quoted(cell)}`);
}
