// Places, directions and exits are plain numbers, since a maze may have 250,000 places and is saved as JSON. All the
// arithmetic on those numbers is here.
import { positionIn, reverse } from '../grid/area.ts';
import { DIRECTIONS, type Direction } from '../grid/directions.ts';
import { distances, type Ways } from '../grid/search.ts';

/** A place: row * cols + col. */
export type Cell = number;
/** A direction, as its index in DIRECTIONS. */
export type Way = number;
/** The ways out of a place, a bit for each. Every real place has one, so none stands for a place that is not known. */
export type Exits = number;
/** One of the four sides of one place, to index a flat table by. */
export type Side = number;

export const NOWHERE: Cell = -1;
export const NO_EXITS: Exits = 0;
export const NORTH: Way = 0;
export const EAST: Way = 1;
export const SOUTH: Way = 2;
export const WEST: Way = 3;
export const WAY_COUNT = 4;

export interface Shape {
  rows: number;
  cols: number;
  wrapped: boolean;
}

export interface Maze extends Shape {
  /** By cell. */
  exits: Exits[];
}

export const cellCount = ({ rows, cols }: Shape): number => rows * cols;
export const cellAt = ({ cols }: Shape, row: number, col: number): Cell => row * cols + col;

export function positionOf({ cols }: Shape, cell: Cell): { row: number; col: number } {
  return positionIn(cols, cell);
}

export const wayOf = (direction: Direction): Way => DIRECTIONS.indexOf(direction);
export const directionOf = (way: Way): Direction => DIRECTIONS[way]!;
export { reverse };

export const sideOf = (cell: Cell, way: Way): Side => cell * WAY_COUNT + way;
export const cellOfSide = (side: Side): Cell => side >> 2;
export const wayOfSide = (side: Side): Way => side % WAY_COUNT;

export const opens = (exits: Exits, way: Way): boolean => (exits & (1 << way)) !== 0;
export const withExit = (exits: Exits, way: Way): Exits => exits | (1 << way);

export function exitNames(exits: Exits): Direction[] {
  return DIRECTIONS.filter((_, way) => opens(exits, way));
}

/** By exits: how many bits are set. */
const EXIT_COUNTS = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

export const exitCount = (exits: Exits): number => EXIT_COUNTS[exits]!;

export function isTunnel(exits: Exits): boolean {
  return EXIT_COUNTS[exits] === 2;
}

export function kindOf(exits: Exits): 'cave' | 'tunnel' {
  return isTunnel(exits) ? 'tunnel' : 'cave';
}

/** The way out of a tunnel for something that came in with this heading. */
export function bend(exits: Exits, heading: Way): Way {
  const otherExit = exits & ~(1 << reverse(heading));
  return 31 - Math.clz32(otherExit);
}

/** The next place in a direction, wall or no wall. Off the edge of a maze that does not wrap it is NOWHERE. */
export function beside({ rows, cols, wrapped }: Shape, cell: Cell, way: Way): Cell {
  const lastRowStart = (rows - 1) * cols;
  switch (way) {
    case NORTH:
      if (cell >= cols) return cell - cols;
      return wrapped ? cell + lastRowStart : NOWHERE;
    case EAST:
      if ((cell + 1) % cols !== 0) return cell + 1;
      return wrapped ? cell + 1 - cols : NOWHERE;
    case SOUTH:
      if (cell < lastRowStart) return cell + cols;
      return wrapped ? cell - lastRowStart : NOWHERE;
    default:
      if (cell % cols !== 0) return cell - 1;
      return wrapped ? cell - 1 + cols : NOWHERE;
  }
}

/** Whether a step this way goes over the edge. */
export function crossesEdge({ rows, cols }: Shape, cell: Cell, way: Way): boolean {
  return beside({ rows, cols, wrapped: false }, cell, way) === NOWHERE;
}

/** The place through an exit, or NOWHERE at a wall. */
export function through(maze: Maze, cell: Cell, way: Way): Cell {
  return opens(maze.exits[cell]!, way) ? beside(maze, cell, way) : NOWHERE;
}

/** Makes a test for the places that are at least so many steps from one. */
export function atLeastStepsFrom(maze: Maze, from: Cell, least: number): (cell: Cell) => boolean {
  const ways: Ways = (cell, way) => through(maze, cell, way);
  const stepsIfNearer = distances(maze.exits.length, [from], ways, least - 1);
  return (cell) => stepsIfNearer[cell]! < 0;
}
