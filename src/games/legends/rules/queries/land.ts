import { positionIn } from '../../../../grid/area.ts';
import { DIRECTIONS, type Direction } from '../../../../grid/directions.ts';
import { gridWays, nearest, type Route } from '../../../../grid/search.ts';
import { REALMS, type Realm } from '../../content/realms.ts';
import type { Tile, View } from '../view.ts';

export const realmOf = (view: View): Realm => REALMS[view.land.realm]!;
export const tileHere = (view: View): Tile => view.land.tiles[view.at]!;

export function positionOf({ land }: View, cell: number): { row: number; col: number } {
  return positionIn(land.size, cell);
}

/** The cell one step away, or -1 off the edge. */
export function beside({ land: { size }, at }: View, direction: Direction): number {
  return gridWays(size, size)(at, DIRECTIONS.indexOf(direction));
}

/** The way to the nearest goal that passes through no champion, nor through a lair if it can be helped. */
export function routeTo(view: View, isGoal: (cell: number) => boolean): Route | undefined {
  const { size, tiles } = view.land;
  const shunning = (...shunned: Tile[]): Route | undefined => {
    const canEnter = (cell: number): boolean =>
      tiles[cell] !== 'blocked' && (!shunned.includes(tiles[cell]!) || isGoal(cell));
    return nearest(tiles.length, view.at, gridWays(size, size, canEnter), isGoal);
  };
  return shunning('champion', 'lair') ?? shunning('champion');
}
