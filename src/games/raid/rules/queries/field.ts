import { clamp } from '../../../../engine/numbers.ts';
import { STEP, type Direction, type Point } from '../../../../grid/directions.ts';
import { HEIGHT, WIDTH } from '../../content/field.ts';
import type { Sweep } from '../../content/heroes.ts';

/** Its edges are part of it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const cellOf = ({ x, y }: Point): number => y * WIDTH + x;
export const pointOf = (cell: number): Point => ({ x: cell % WIDTH, y: (cell / WIDTH) | 0 });
export const isOnField = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < WIDTH && y < HEIGHT;

export function ahead({ x, y }: Point, facing: Direction, tiles = 1): Point {
  return { x: x + STEP[facing].x * tiles, y: y + STEP[facing].y * tiles };
}

/** Distances are straight lines, and are compared as squares so that they stay whole. */
export function squared(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

export function closestIn({ left, top, right, bottom }: Area, { x, y }: Point): Point {
  return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
}

export function holds({ left, top, right, bottom }: Area, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function grown({ left, top, right, bottom }: Area, by: number): Area {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function around({ x, y }: Point, radius: number): Area {
  return { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
}

/** The part of an area that is on the field, if any is. */
export function clipped({ left, top, right, bottom }: Area): Area | undefined {
  if (right < 0 || bottom < 0 || left >= WIDTH || top >= HEIGHT) return undefined;
  return {
    left: clamp(left, 0, WIDTH - 1),
    top: clamp(top, 0, HEIGHT - 1),
    right: clamp(right, 0, WIDTH - 1),
    bottom: clamp(bottom, 0, HEIGHT - 1),
  };
}

/** Those on the field, in reading order. */
export function cellsIn(area: Area): number[] {
  const cells: number[] = [];
  const part = clipped(area);
  if (!part) return cells;
  for (let y = part.top; y <= part.bottom; y++) for (let x = part.left; x <= part.right; x++) cells.push(y * WIDTH + x);
  return cells;
}

export function cellsNear(centre: Point, radius: number): number[] {
  return cellsIn(around(centre, radius)).filter((cell) => squared(pointOf(cell), centre) <= radius * radius);
}

export function cellsSwept({ shape, radius }: Sweep, centre: Point): number[] {
  return shape === 'disc' ? cellsNear(centre, radius) : cellsIn(around(centre, radius));
}

/** The tiles from which a square sweep touches an area, for somebody who faces one way. */
export function stancesFor({ ahead: tiles, radius }: Sweep, target: Area, facing: Direction): number[] {
  const { left, top, right, bottom } = grown(target, radius);
  const { x, y } = ahead({ x: 0, y: 0 }, facing, tiles);
  return cellsIn({ left: left - x, top: top - y, right: right - x, bottom: bottom - y });
}
