import { bearing } from './directions.ts';

/** A rectangle of cells. Its cells are numbered row * width + column. */
export interface Area {
  readonly width: number;
  readonly height: number;
}

const NORTH = 0;
const EAST = 1;
const SOUTH = 2;
const WEST = 3;
/** Indices into DIRECTIONS. */
export const WAYS = [NORTH, EAST, SOUTH, WEST] as const;
/** Stands for a cell or a way where there is none. */
const NONE = -1;

const clockwise = (way: number): number => (way + 1) % WAYS.length;
export const reverse = (way: number): number => (way + 2) % WAYS.length;

export const columnOf = ({ width }: Area, cell: number): number => cell % width;
export const rowOf = ({ width }: Area, cell: number): number => Math.trunc(cell / width);

export function positionIn(width: number, cell: number): { row: number; col: number } {
  return { row: Math.floor(cell / width), col: cell % width };
}

/** The next cell in a direction, or -1 off the map. */
export function beside({ width, height }: Area, cell: number, way: number): number {
  if (way === NORTH) return cell < width ? NONE : cell - width;
  if (way === EAST) return (cell + 1) % width === 0 ? NONE : cell + 1;
  if (way === SOUTH) return cell + width >= width * height ? NONE : cell + width;
  return cell % width === 0 ? NONE : cell - 1;
}

export function neighbours(area: Area, cell: number): number[] {
  return WAYS.map((way) => beside(area, cell, way)).filter((next) => next >= 0);
}

/** The eight cells that touch one, corners included, clockwise from the north. */
export function around(area: Area, cell: number): number[] {
  const touching: number[] = [];
  for (const way of WAYS) {
    const side = beside(area, cell, way);
    if (side < 0) continue;
    touching.push(side);
    const corner = beside(area, side, clockwise(way));
    if (corner >= 0) touching.push(corner);
  }
  return touching;
}

/** Steps between two cells, were nothing in the way. */
export function apart(area: Area, from: number, to: number): number {
  const across = columnOf(area, from) - columnOf(area, to);
  const down = rowOf(area, from) - rowOf(area, to);
  return Math.abs(across) + Math.abs(down);
}

/** The direction from one cell to another in its row or column, else -1. */
export function wayTo(area: Area, from: number, to: number): number {
  if (rowOf(area, from) === rowOf(area, to)) return to > from ? EAST : WEST;
  if (columnOf(area, from) === columnOf(area, to)) return to > from ? SOUTH : NORTH;
  return NONE;
}

/** Up to `length` cells in a straight line, ending before the first that `stops` it. */
export function ray(area: Area, from: number, way: number, length: number, stops: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  let next = beside(area, from, way);
  while (next >= 0 && cells.length < length) {
    if (stops(next)) break;
    cells.push(next);
    next = beside(area, next, way);
  }
  return cells;
}

export function bearingOf(area: Area, from: number, to: number): string {
  return bearing(columnOf(area, to) - columnOf(area, from), rowOf(area, to) - rowOf(area, from));
}
