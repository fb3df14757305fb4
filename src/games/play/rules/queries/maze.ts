import { positionIn } from '../../../../grid/area.ts';
import { DIRECTIONS, type Direction } from '../../../../grid/directions.ts';
import { GEMS, noTreasure, type Treasure } from '../../content/presets.ts';
import type { Dungeon, Smell } from '../state.ts';

export interface Shape {
  rows: number;
  cols: number;
  wrapped: boolean;
}

/** The location beside another in direction 0-3, wall or no wall; -1 off the edge of an unwrapped dungeon. */
export function beside({ rows, cols, wrapped }: Shape, cell: number, direction: number): number {
  switch (direction) {
    case 0:
      return cell >= cols ? cell - cols : wrapped ? cell + (rows - 1) * cols : -1;
    case 1:
      return (cell + 1) % cols !== 0 ? cell + 1 : wrapped ? cell + 1 - cols : -1;
    case 2:
      return cell < (rows - 1) * cols ? cell + cols : wrapped ? cell % cols : -1;
    default:
      return cell % cols !== 0 ? cell - 1 : wrapped ? cell - 1 + cols : -1;
  }
}

export function opens(exits: number, direction: number): boolean {
  return ((exits >> direction) & 1) === 1;
}

export function reverse(direction: number): number {
  return direction ^ 2;
}

const TUNNELS = [3, 5, 6, 9, 10, 12].reduce((set, exits) => set | (1 << exits), 0);

export function isTunnel(exits: number): boolean {
  return ((TUNNELS >> exits) & 1) === 1;
}

export function kindOf(exits: number): 'cave' | 'tunnel' {
  return isTunnel(exits) ? 'tunnel' : 'cave';
}

export function exitNames(exits: number): Direction[] {
  return DIRECTIONS.filter((_, direction) => opens(exits, direction));
}

/** The way out of a tunnel for something that came in heading this way. */
export function bend(exits: number, heading: number): number {
  return 31 - Math.clz32(exits & ~(1 << reverse(heading)));
}

/** The location through an exit, or -1 at a wall. */
export function through(dungeon: Dungeon, cell: number, direction: number): number {
  return opens(dungeon.exits[cell]!, direction) ? beside(dungeon, cell, direction) : -1;
}

export interface Flight {
  /** The locations entered, in order. */
  path: number[];
  /** `unknown` means that the last location of the path has exits that are not known. */
  end: 'landed' | 'lost' | 'unknown';
  /** Caves still to go, counting the last of the path when that is unknown. */
  left: number;
}

/** An arrow's flight over whatever is known: `exitsAt` gives 0 for a location that is not. */
export function flight(
  shape: Shape,
  exitsAt: (cell: number) => number,
  from: number,
  aim: number,
  distance: number,
): Flight {
  const path: number[] = [];
  // Tunnels cannot circle for ever in a connected maze with a cave, but a stored dungeon is not trusted to be one.
  const longest = 4 * distance * shape.rows * shape.cols;
  for (let cell = from, heading = aim, left = distance; path.length < longest;) {
    cell = beside(shape, cell, heading);
    path.push(cell);
    const exits = exitsAt(cell);
    if (exits === 0) return { path, end: 'unknown', left };
    if (isTunnel(exits)) heading = bend(exits, heading);
    else if (--left === 0) return { path, end: 'landed', left };
    else if (!opens(exits, heading)) break;
  }
  return { path, end: 'lost', left: 0 };
}

/** Each living monster counts once, however many ways lead to it. */
export function smellAt(dungeon: Dungeon, isAlive: (cell: number) => boolean, cell: number): Smell {
  if (isAlive(cell)) return 'strong';
  let distant = -1;
  for (let first = 0; first < 4; first++) {
    const near = through(dungeon, cell, first);
    if (near < 0) continue;
    if (isAlive(near)) return 'strong';
    for (let second = 0; second < 4; second++) {
      const far = through(dungeon, near, second);
      if (far < 0 || far === distant || !isAlive(far)) continue;
      if (distant >= 0) return 'strong';
      distant = far;
    }
  }
  return distant < 0 ? 'none' : 'faint';
}

export function treasureAt(dungeon: Dungeon, cell: number): Treasure {
  const treasure = noTreasure();
  const packed = dungeon.gems[cell]!;
  if (packed) GEMS.forEach((gem, kind) => (treasure[gem] = (packed >> (kind * 4)) & 15));
  return treasure;
}

export function positionOf({ cols }: Shape, cell: number): { row: number; col: number } {
  return positionIn(cols, cell);
}
