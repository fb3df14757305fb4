import { NOWHERE, cellAt, positionOf, type Cell, type Maze, type Shape } from '../../../../caves/maze.ts';
import type { KindId } from '../../content/kinds.ts';
import type { KnownFloor } from '../view.ts';
import { Chart } from './chart.ts';
import { groundFor, type Ground } from './fields.ts';
import type { Caves } from './masks.ts';

const COLUMNS = 'ABCDEFGH';

/** Its column's letter, and its row from 1. */
export function nameOf(shape: Shape, cell: Cell): string {
  const { row, col } = positionOf(shape, cell);
  return `${COLUMNS[col]}${row + 1}`;
}

export function cellNamed(shape: Shape, name: string): Cell {
  if (!/^[a-h][1-9]$/i.test(name)) return NOWHERE;
  const [col, row] = [COLUMNS.indexOf(name[0]!.toUpperCase()), Number(name[1]) - 1];
  return row < shape.rows && col < shape.cols ? cellAt(shape, row, col) : NOWHERE;
}

const grounds = new WeakMap<Maze, Ground>();

export function groundOf({ maze, kinds }: KnownFloor): Ground {
  if (!grounds.has(maze)) grounds.set(maze, groundFor(Chart.of(maze), kinds));
  return grounds.get(maze)!;
}

export const isVisited = ({ readings }: KnownFloor, cell: Cell): boolean => readings[cell] !== undefined;
export const visitedOf = ({ readings }: KnownFloor): Cell[] => Object.keys(readings).map(Number);

/** Where gems lie, or seem to. */
export const treasuresOf = ({ heaps, chests }: KnownFloor): Cell[] => [...heaps, ...chests];

/** The unvisited places next to visited ones. */
export function frontierOf(floor: KnownFloor): Cell[] {
  const { places, neighbours } = groundOf(floor).chart;
  return places.filter((cell) => !isVisited(floor, cell) && neighbours[cell]!.some((next) => isVisited(floor, next)));
}

/** The slot whose set has a cave, or -1. */
export function slotAt(floor: KnownFloor, sets: readonly Caves[], cell: Cell): number {
  const cave = groundOf(floor).chart.bits[cell]!;
  return sets.findIndex((caves) => (caves & cave) !== 0);
}

export function kindAt(floor: KnownFloor, sets: readonly Caves[], cell: Cell): KindId | null {
  return floor.kinds[slotAt(floor, sets, cell)] ?? null;
}
