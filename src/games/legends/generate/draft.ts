import { pick, shuffle, type Dice } from '../../../engine/dice.ts';
import { neighbours, type Area } from '../../../grid/area.ts';
import { distances, gridWays, type Ways } from '../../../grid/search.ts';
import type { Tile } from '../rules/view.ts';

/** A land in the making. */
export interface Draft {
  area: Area;
  tiles: Tile[];
  /** For each cell, the two to four beside it. */
  sides: number[][];
  /** The ways that a party can go without meeting the champion, as the tiles stand when asked. */
  ways: Ways;
  /** The markets where the party starts, and at the champion's gate. */
  start: number;
  gate: number;
}

export const isOpen = (tile: Tile | undefined): boolean =>
  tile !== undefined && tile !== 'blocked' && tile !== 'champion';

export const wildsOf = ({ tiles }: Draft): number[] => [...tiles.keys()].filter((cell) => tiles[cell] === 'wilds');
export const stepsFromStart = ({ tiles, start, ways }: Draft): Int32Array => distances(tiles.length, [start], ways);

/** Steps to each cell from the nearest of these, were nothing in the way. */
export function stepsFrom({ area, tiles }: Draft, cells: readonly number[]): Int32Array {
  return distances(tiles.length, cells, gridWays(area.width, area.height));
}

/** Open wilds, where the party and the champion face each other from opposite corners. */
export function draftOf(dice: Dice, size: number): Draft {
  const last = size - 1;
  const isTurned = pick(dice, [false, true]);
  const cellAt = (line: number, offset: number): number => (isTurned ? offset * size + line : line * size + offset);
  const [homeLine, championLine] = shuffle<[number, number]>(dice, [0, last]);
  const [homeOffset, championOffset] = shuffle<[number, number]>(dice, [
    pick(dice, [0, 1]),
    pick(dice, [last, last - 1]),
  ]);

  const tiles = Array<Tile>(size * size).fill('wilds');
  const start = cellAt(homeLine, homeOffset);
  const gate = cellAt(championLine === 0 ? 1 : last - 1, championOffset);
  tiles[start] = 'market';
  tiles[gate] = 'market';
  tiles[cellAt(championLine, championOffset)] = 'champion';
  const ways = gridWays(size, size, (cell) => isOpen(tiles[cell]));
  const area = { width: size, height: size };
  return { area, tiles, sides: tiles.map((_, cell) => neighbours(area, cell)), ways, start, gate };
}
