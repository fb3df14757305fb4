import { NO_EXITS, WAY_COUNT, bend, beside, cellCount, isTunnel, opens } from './maze.ts';
import type { Cell, Exits, Maze, Shape, Way } from './maze.ts';

export interface Flight {
  /** The places entered, in order. */
  path: Cell[];
  /** `lost` is against a wall. `unknown` means that the exits of the path's last place are not known. */
  end: 'landed' | 'lost' | 'unknown';
  /** Caves still to go, counting the last place of the path when that is unknown. */
  cavesLeft: number;
  /** The way that it was going at the end. */
  heading: Way;
}

/**
 * An arrow's flight: it bends with tunnels, goes straight through caves, and counts only caves. The rules, the aiming
 * marks and the reasoner all ask this, each over what it knows of the maze: `exitsAt` gives NO_EXITS for the rest.
 */
export function flight(shape: Shape, exitsAt: (cell: Cell) => Exits, from: Cell, aim: Way, distance: number): Flight {
  // Tunnels cannot circle for ever in a connected maze with a cave, but a stored dungeon is not trusted to be one.
  const longest = WAY_COUNT * distance * cellCount(shape);
  const path: Cell[] = [];
  let cell = from;
  let heading = aim;
  let cavesLeft = distance;
  while (path.length < longest) {
    cell = beside(shape, cell, heading);
    path.push(cell);
    const exits = exitsAt(cell);
    if (exits === NO_EXITS) return { path, end: 'unknown', cavesLeft, heading };
    if (isTunnel(exits)) {
      heading = bend(exits, heading);
      continue;
    }
    cavesLeft--;
    if (cavesLeft === 0) return { path, end: 'landed', cavesLeft, heading };
    if (!opens(exits, heading)) break;
  }
  return { path, end: 'lost', cavesLeft: 0, heading };
}

/** Where a shot of distance 1 through an exit lands, in a freshly drawn maze. */
export function caveAhead(maze: Maze, from: Cell, aim: Way): Cell {
  let heading = aim;
  let cell = beside(maze, from, heading);
  while (isTunnel(maze.exits[cell]!)) {
    heading = bend(maze.exits[cell]!, heading);
    cell = beside(maze, cell, heading);
  }
  return cell;
}
