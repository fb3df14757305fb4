import type { Point } from '../../../../grid/directions.ts';
import { BUILDINGS, GUN_RANGE } from '../../content/buildings.ts';
import { CELLS, GROUND } from '../../content/field.ts';
import { VACANT, type Building, type Village } from '../view.ts';
import { cellOf, cellsIn, cellsNear, closestIn, isOnField, squared, type Area } from './field.ts';

export function areaOf({ kind, x, y }: Building): Area {
  return { left: x, top: y, right: x + BUILDINGS[kind].width - 1, bottom: y + BUILDINGS[kind].height - 1 };
}

/** The square of the distance to a building's nearest tile. */
export function squaredTo(building: Building, from: Point): number {
  return squared(from, closestIn(areaOf(building), from));
}

export const isDefence = ({ kind }: Building): boolean => BUILDINGS[kind].gun !== undefined;
export const hallOf = ({ buildings }: Village): Building => buildings[0]!;

/** What must fall for the level to be won. */
export function targetsOf({ buildings }: Village): Building[] {
  return buildings.filter(({ kind, health }) => health > 0 && kind !== 'wall');
}

export function buildingOn({ buildings, plots }: Village, cell: number): Building | undefined {
  const index = plots[cell]!;
  return index === VACANT ? undefined : buildings[index];
}

/** Each once, however many of its tiles are among the cells. */
export function buildingsOn(village: Village, cells: readonly number[]): Building[] {
  return [...new Set(cells.flatMap((cell) => buildingOn(village, cell) ?? []))];
}

export function canStandOn({ ground, plots }: Village, point: Point): boolean {
  return isOnField(point) && plots[cellOf(point)] === VACANT && ground[cellOf(point)] !== GROUND.water;
}

/** The index of the building that stands on each tile. */
export function plotsOf(buildings: readonly Building[]): number[] {
  const plots = Array<number>(CELLS).fill(VACANT);
  buildings.forEach((building, index) => {
    if (building.health > 0 && building.kind !== 'hall') plots[cellOf(building)] = index;
    else if (building.health > 0) for (const cell of cellsIn(areaOf(building))) plots[cell] = index;
  });
  return plots;
}

/** The grids that follow from the buildings that stand. */
export function survey(buildings: readonly Building[]): Pick<Village, 'plots' | 'fire'> {
  const fire = Array<number>(CELLS).fill(0);
  for (const building of buildings) {
    if (building.health > 0 && isDefence(building)) for (const cell of cellsNear(building, GUN_RANGE)) fire[cell]!++;
  }
  return { plots: plotsOf(buildings), fire };
}
