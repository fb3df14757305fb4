import { carve } from '../../../caves/carve.ts';
import { atLeastStepsFrom, isTunnel, type Cell, type Maze } from '../../../caves/maze.ts';
import { pick, shuffle, type Dice } from '../../../engine/dice.ts';
import { LEAST_JOURNEY } from '../content/limits.ts';
import type { Size } from '../content/presets.ts';

/** How many caves are tried as the start. Only tiny mazes have caves with no other far enough away. */
const STARTS_TRIED = 40;

/** A maze with its start and end, and nothing in it yet. */
export interface Layout {
  maze: Maze;
  caves: Cell[];
  start: Cell;
  end: Cell;
}

/** Undefined when no two caves of the maze are far enough apart. */
export function drawLayout(size: Size, dice: Dice): Layout | undefined {
  const maze = carve(size, dice);
  const caves: Cell[] = [];
  for (let cell = 0; cell < maze.exits.length; cell++) if (!isTunnel(maze.exits[cell]!)) caves.push(cell);
  for (const start of shuffle(dice, caves).slice(0, STARTS_TRIED)) {
    const ends = caves.filter(atLeastStepsFrom(maze, start, LEAST_JOURNEY));
    if (ends.length > 0) return { maze, caves, start, end: pick(dice, ends) };
  }
  return undefined;
}
