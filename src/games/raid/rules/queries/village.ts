import type { Point } from '../../../../grid/directions.ts';
import { BUILDINGS } from '../../content/buildings.ts';
import { CELLS, GROUND } from '../../content/field.ts';
import { LEVELS, type Level } from '../../content/levels.ts';
import { VACANT, type Building, type View, type Village } from '../view.ts';
import { cellOf, cellsNear, closestIn, isOnField, pointOf, squaredDistance, type Box } from './field.ts';

export const levelOf = ({ level }: View): Level => LEVELS[level - 1]!;

export function boxOf({ kind, x, y }: Building): Box {
  const { width, height } = BUILDINGS[kind];
  return { left: x, top: y, right: x + width - 1, bottom: y + height - 1 };
}

/** To a building's nearest tile. */
export function squaredDistanceTo(building: Building, from: Point): number {
  return squaredDistance(from, closestIn(boxOf(building), from));
}

/** Buildings further off than this, about 32 tiles, are all just far. */
const FAR_SQUARED = CELLS;

export function squaredDistanceToNearest(buildings: readonly Building[], from: Point): number {
  return Math.min(FAR_SQUARED, ...buildings.map((building) => squaredDistanceTo(building, from)));
}

export const isDefence = ({ kind }: Building): boolean => BUILDINGS[kind].gun !== undefined;

export function threatensHero({ kind }: Building): boolean {
  const { gun } = BUILDINGS[kind];
  return gun !== undefined && !gun.sparesHero;
}

export function isInRange(defence: Building, point: Point): boolean {
  const { range, blindWithin = -1 } = BUILDINGS[defence.kind].gun!;
  const distance = Math.sqrt(squaredDistance(defence, point));
  return distance <= range && distance > blindWithin;
}

/** The tiles that a defence can aim at. */
export function rangeOf(defence: Building): number[] {
  const { range } = BUILDINGS[defence.kind].gun!;
  return cellsNear(defence, range).filter((cell) => isInRange(defence, pointOf(cell)));
}

export const hallOf = ({ buildings }: Village): Building => buildings[0]!;

/** What must fall for the level to be won. */
export function targetsOf({ buildings }: Village): Building[] {
  return buildings.filter(({ kind, health }) => health > 0 && kind !== 'wall');
}

export function standingWallsOf({ buildings }: Village): Building[] {
  return buildings.filter(({ kind, health }) => health > 0 && kind === 'wall');
}

export function buildingOn({ buildings, plots }: Village, cell: number): Building | undefined {
  const index = plots[cell]!;
  return index === VACANT ? undefined : buildings[index];
}

/** Each once, however many of its tiles are among the cells. */
export function buildingsOn(village: Village, cells: readonly number[]): Building[] {
  return [...new Set(cells.flatMap((cell) => buildingOn(village, cell) ?? []))];
}

export const isPond = ({ ground }: Village, cell: number): boolean => ground[cell] === GROUND.water;

/** How many defences would have the hero in range at a point. */
export const gunsOn = ({ fire }: Village, point: Point): number => fire[cellOf(point)]!;

export function canStandOn(village: Village, point: Point): boolean {
  if (!isOnField(point)) return false;
  const cell = cellOf(point);
  return !buildingOn(village, cell) && !isPond(village, cell);
}
