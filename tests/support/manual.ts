import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/host/home.ts';

export function page(name: string): string {
  return readFileSync(join(packageRoot, 'docs', name), 'utf8');
}

const cellsOf = (line: string) =>
  line
    .slice(1, -1)
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());

/** The rows of the one table on a page of the manual whose heads begin with these, each row by its heads. */
export function tableIn(name: string, ...firstHeads: string[]): Record<string, string>[] {
  const tables = (page(name).match(/(^\|.*\|\n)+/gm) ?? []).map((table) => table.trimEnd().split('\n').map(cellsOf));
  const found = tables.filter(([heads]) => firstHeads.every((head, at) => heads![at] === head));
  if (found.length !== 1) throw new Error(`${name} has ${found.length} tables that begin ${firstHeads.join(' | ')}`);
  const [heads, , ...rows] = found[0]!;
  return rows.map((cells) => Object.fromEntries(heads!.map((head, at) => [head, cells[at]!])));
}

export const matchesIn = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, match]) => match!);
export const codeIn = (text: string) => matchesIn(text, /`([^`]+)`/g);
export const numbersIn = (text: string) => matchesIn(text, /((?<!\d)-?\d+)/g).map(Number);
export const sorted = (names: string[]) => [...new Set(names)].sort();

/** Types leave nothing to import, so their names are read from the source. */
export const sourceOf = (path: string) => readFileSync(join(packageRoot, 'src', path), 'utf8');
