import { clamp } from '../../../../engine/numbers.ts';
import { STEP, type Direction, type Point } from '../../../../grid/directions.ts';
import { HEIGHT, WIDTH } from '../../content/field.ts';
import type { Sweep } from '../../content/heroes.ts';

/** A rectangle of tiles. Its edges are part of it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const cellOf = ({ x, y }: Point): number => y * WIDTH + x;
export const pointOf = (cell: number): Point => ({ x: cell % WIDTH, y: Math.trunc(cell / WIDTH) });
export const isOnField = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < WIDTH && y < HEIGHT;

export function ahead({ x, y }: Point, facing: Direction, tiles = 1): Point {
  return { x: x + STEP[facing].x * tiles, y: y + STEP[facing].y * tiles };
}

/** Distances are straight lines, and are compared as squares so that they stay whole. */
export function squaredDistance(a: Point, b: Point): number {
  const across = a.x - b.x;
  const down = a.y - b.y;
  return across * across + down * down;
}

export function closestIn({ left, top, right, bottom }: Box, { x, y }: Point): Point {
  return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
}

export function contains({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function boxAround({ x, y }: Point, radius: number): Box {
  return { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
}

/** The part of a box that is on the field, if any is. */
export function clipped({ left, top, right, bottom }: Box): Box | undefined {
  if (right < 0 || left >= WIDTH) return undefined;
  if (bottom < 0 || top >= HEIGHT) return undefined;
  return {
    left: Math.max(left, 0),
    top: Math.max(top, 0),
    right: Math.min(right, WIDTH - 1),
    bottom: Math.min(bottom, HEIGHT - 1),
  };
}

/** Those on the field, in reading order. */
export function cellsIn(box: Box): number[] {
  const cells: number[] = [];
  const part = clipped(box);
  if (!part) return cells;
  for (let y = part.top; y <= part.bottom; y++) {
    for (let x = part.left; x <= part.right; x++) cells.push(y * WIDTH + x);
  }
  return cells;
}

/** The disc about a point, in reading order. Each row's span is worked out, which spares a test of every tile. */
export function cellsNear({ x, y }: Point, radius: number): number[] {
  const cells: number[] = [];
  for (let down = -radius; down <= radius; down++) {
    const across = Math.floor(Math.sqrt(radius * radius - down * down));
    cells.push(...cellsIn({ left: x - across, top: y + down, right: x + across, bottom: y + down }));
  }
  return cells;
}

export function cellsSwept({ shape, radius }: Sweep, centre: Point): number[] {
  return shape === 'disc' ? cellsNear(centre, radius) : cellsIn(boxAround(centre, radius));
}

/** The tiles from which a square sweep touches a box, for somebody who faces one way. */
export function stancesFor({ ahead: tiles, radius }: Sweep, target: Box, facing: Direction): number[] {
  const { left, top, right, bottom } = grown(target, radius);
  const { x, y } = ahead({ x: 0, y: 0 }, facing, tiles);
  return cellsIn({ left: left - x, top: top - y, right: right - x, bottom: bottom - y });
}
