import { parse } from 'csv-parse/sync';
import { listed, printable, quoted } from '../../../../strings/prose.ts';
import { ATTRIBUTES, type Attribute } from '../heroes.ts';
import { LONGEST_NAME } from './catalogue.ts';
import type { Column } from './tables.ts';

/** What is wrong with one line. Whoever knows the file and the line adds them. */
export class Misread extends Error {}

/** True of anything meant as a number, well written or not. */
export const isNumeric = (cell: string): boolean => /^[-+−$£€(]?[.,]?\d/.test(cell);
export const isNumber = (cell: string): boolean => /^[-+]?\d[\d.,]*(%|e\+?\d+)?$/i.test(cell);

export function splitAt(line: string, delimiter: string): string[] {
  if (!line.includes('"')) return line.split(delimiter).map((cell) => cell.trim());
  try {
    const [cells = []] = parse(line, { delimiter, relax_quotes: true, trim: delimiter !== '\t' });
    return cells.map((cell) => cell.trim());
  } catch {
    // The quotes belong to another delimiter or are unbalanced, and then only the delimiter counts.
    return line.split(delimiter).map((cell) => cell.trim());
  }
}

export function wordsOf(line: string): string[] {
  return line.match(/"[^"]*"(?=\s|$)|“[^”]*”(?=\s|$)|\S+/g) ?? [];
}

export function readName(cell: string): string {
  const name = cell
    .replace(/^"([^"]*)"$|^“([^”]*)”$/, '$1$2')
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .replace(/[_\s]+/g, ' ')
    .trim()
    .normalize();
  if (name === '') throw new Misread('the name is missing');
  if (printable(name) !== name || name.includes('\ufffd'))
    throw new Misread(`the name ${quoted(name)} holds a character that cannot be shown. Save the file as UTF-8`);
  if (/^((grand |sub)?totals?|sum|average):?$/i.test(name))
    throw new Misread(`${quoted(name)} looks like a spreadsheet's summary row. Delete it, or give it another name`);
  if (!/[\p{L}\p{N}]/u.test(name)) throw new Misread(`the name ${quoted(name)} needs a letter or a digit`);
  if (name.length > LONGEST_NAME)
    throw new Misread(`the name ${quoted(name)} is longer than ${LONGEST_NAME} characters`);
  return name;
}

/** Where cells are parted by semicolons a comma is a decimal mark, so `1,000` is not read as a thousand there. */
export function readNumber(cell: string, column: Column, hasDecimalComma: boolean): number {
  const [least, most] = column.range!;
  const title = column.titles[0]!;
  if (cell === '') throw new Misread(`the ${title} is missing`);
  if (/^\d+$/.test(cell) && Number(cell) >= least && Number(cell) <= most) return Number(cell);
  let text = cell
    .normalize('NFKC')
    .replace(/^"(.*)"$/, '$1')
    .replace(/^\+/, '');
  if (column.key === 'dodge') text = text.replace(/\s*%$/, '');
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text) || (hasDecimalComma && /^[1-9]\d{0,2},\d{3}$/.test(text)))
    throw new Misread(`the ${title} ${quoted(cell)} could be thousands or a fraction. Write it with digits alone`);
  if (/^[1-9]\d{0,2}([,'’\s]\d{3})+(\.0+)?$/.test(text)) text = text.replace(/[,'’\s]/g, '');
  const value = /^\d+(\.0+|,00?)?$/.test(text)
    ? parseInt(text, 10)
    : /^\d(\.\d+)?e\+?\d+$/i.test(text)
      ? Number(text)
      : NaN;
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Misread(`the ${title} must be a whole number from ${least} to ${most}, not ${quoted(cell)}`);
}

const SPELLINGS: Readonly<Record<Attribute, readonly string[]>> = {
  health: ['health', 'hp', 'healing', 'heal', 'life'],
  mana: ['mana', 'mp', 'magic'],
  strength: ['strength', 'str'],
  agility: ['agility', 'agi'],
  dexterity: ['dexterity', 'dex'],
  defense: ['defense', 'defence', 'def'],
};

const termsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];
const among = (terms: string[]): Attribute[] => [
  ...new Set(terms.flatMap((term) => ATTRIBUTES.filter((attribute) => SPELLINGS[attribute].includes(term)))),
];

export function attributesNamedIn(name: string): Attribute[] {
  return among(termsOf(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')));
}

/** `All` alone is every attribute, and before a list it only introduces the list. */
export function readAttributes(cell: string): Attribute[] {
  const terms = termsOf(cell);
  const stranger = terms.find((term) => term !== 'all' && term !== 'and' && among([term]).length === 0);
  if (stranger !== undefined)
    throw new Misread(`${quoted(stranger)} is not an attribute. Use ${listed([...ATTRIBUTES, 'all'], 'or')}`);
  const attributes = among(terms);
  return attributes.length === 0 && terms.includes('all') ? [...ATTRIBUTES] : attributes;
}
