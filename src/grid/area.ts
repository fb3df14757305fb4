import { bearing } from './directions.ts';

/** A rectangle of cells. Its cells are numbered row * width + column. */
export interface Area {
  readonly width: number;
  readonly height: number;
}

/** Indices into DIRECTIONS. */
export const WAYS = [0, 1, 2, 3] as const;

export const columnOf = ({ width }: Area, cell: number): number => cell % width;
export const rowOf = ({ width }: Area, cell: number): number => (cell / width) | 0;

export function positionIn(width: number, cell: number): { row: number; col: number } {
  return { row: Math.floor(cell / width), col: cell % width };
}

/** The next cell in a direction, or -1 off the map. */
export function beside({ width, height }: Area, cell: number, way: number): number {
  if (way === 0) return cell < width ? -1 : cell - width;
  if (way === 1) return (cell + 1) % width === 0 ? -1 : cell + 1;
  if (way === 2) return cell + width >= width * height ? -1 : cell + width;
  return cell % width === 0 ? -1 : cell - 1;
}

export function neighbours(area: Area, cell: number): number[] {
  return WAYS.map((way) => beside(area, cell, way)).filter((next) => next >= 0);
}

/** The eight cells that touch one, corners included. */
export function around(area: Area, cell: number): number[] {
  return WAYS.flatMap((way) => {
    const side = beside(area, cell, way);
    return side < 0 ? [] : [side, beside(area, side, (way + 1) % 4)];
  }).filter((next) => next >= 0);
}

/** Steps between two cells, were nothing in the way. */
export function apart(area: Area, from: number, to: number): number {
  const across = columnOf(area, from) - columnOf(area, to);
  const down = rowOf(area, from) - rowOf(area, to);
  return (across < 0 ? -across : across) + (down < 0 ? -down : down);
}

/** The direction from one cell to another in its row or column, else -1. */
export function wayTo(area: Area, from: number, to: number): number {
  if (rowOf(area, from) === rowOf(area, to)) return to > from ? 1 : 3;
  return columnOf(area, from) === columnOf(area, to) ? (to > from ? 2 : 0) : -1;
}

/** Up to `length` cells in a straight line, ending before the first that `stops` it. */
export function ray(area: Area, from: number, way: number, length: number, stops: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let at = beside(area, from, way); at >= 0 && cells.length < length && !stops(at); at = beside(area, at, way))
    cells.push(at);
  return cells;
}

export function bearingOf(area: Area, from: number, to: number): string {
  return bearing(columnOf(area, to) - columnOf(area, from), rowOf(area, to) - rowOf(area, from));
}
