import { beside, positionIn, type Area } from '../../../../grid/area.ts';
import { DIRECTIONS, type Direction } from '../../../../grid/directions.ts';
import { gridWays, nearest, type Route } from '../../../../grid/search.ts';
import { REALMS, type Realm } from '../../content/realms.ts';
import type { TerrainId } from '../../content/terrain.ts';
import type { Tile, View } from '../view.ts';

export const realmOf = (view: View): Realm => REALMS[view.land.realm]!;
export const tileHere = (view: View): Tile => view.land.tiles[view.at]!;
export const terrainAt = (view: View, cell: number): TerrainId => view.land.terrain[cell]!;
/** It is -1 once the last champion is defeated. */
export const championCell = (view: View): number => view.land.tiles.indexOf('champion');
export const areaOf = ({ land: { size } }: View): Area => ({ width: size, height: size });

export function positionOf({ land }: View, cell: number): { row: number; col: number } {
  return positionIn(land.size, cell);
}

/** The cell one step from the party, or -1 off the edge. */
export function cellToward(view: View, direction: Direction): number {
  return beside(areaOf(view), view.at, DIRECTIONS.indexOf(direction));
}

/** The tile one step from the party, or undefined off the edge. */
export function tileToward(view: View, direction: Direction): Tile | undefined {
  return view.land.tiles[cellToward(view, direction)];
}

/** The way to the nearest goal that passes through no champion, nor through a lair if it can be helped. */
export function routeTo(view: View, isGoal: (cell: number) => boolean): Direction[] | undefined {
  const { size, tiles } = view.land;
  const shunning = (...shunned: Tile[]): Route | undefined => {
    const canEnter = (cell: number): boolean => {
      if (tiles[cell] === 'blocked') return false;
      return !shunned.includes(tiles[cell]!) || isGoal(cell);
    };
    return nearest(tiles.length, view.at, gridWays(size, size, canEnter), isGoal);
  };
  const route = shunning('champion', 'lair') ?? shunning('champion');
  return route?.directions.map((way) => DIRECTIONS[way]!);
}
