import type { Tile, View } from '../rules/view.ts';

const MARKS: Readonly<Record<Tile, string>> = { wilds: '.', blocked: 'O', market: 'M', lair: 'L', champion: 'C' };

/** A character for each tile. */
export function mapRows({ land: { size, tiles }, at }: View): string[] {
  const marks = tiles.map((tile, cell) => (cell === at ? 'X' : MARKS[tile])).join('');
  return Array.from({ length: size }, (_, row) => marks.slice(row * size, (row + 1) * size));
}

export function mapLines(view: View): string[] {
  const spaced = mapRows(view).map((row) => [...row].join(' '));
  return [...spaced, 'X you, M market, L lair, C champion, O impassable, . wilds'];
}
