import { NOWHERE, NO_EXITS, WAY_COUNT, beside, opens, reverse, through } from './maze.ts';
import type { Cell, Exits, Maze, Shape, Way } from './maze.ts';

export const SMELL_STRENGTHS = ['none', 'faint', 'strong'] as const;
export type Smell = (typeof SMELL_STRENGTHS)[number];

/**
 * Strong for a living monster within one step or two within two, and faint for exactly one at two steps. A monster
 * counts once, however many ways lead to it.
 */
export function smellAt(maze: Maze, isAlive: (cell: Cell) => boolean, cell: Cell): Smell {
  if (isAlive(cell)) return 'strong';
  let source = NOWHERE;
  for (let first = 0; first < WAY_COUNT; first++) {
    const near = through(maze, cell, first);
    if (near === NOWHERE) continue;
    if (isAlive(near)) return 'strong';
    for (let second = 0; second < WAY_COUNT; second++) {
      const far = through(maze, near, second);
      if (far === NOWHERE || far === source || !isAlive(far)) continue;
      if (source !== NOWHERE) return 'strong';
      source = far;
    }
  }
  return source === NOWHERE ? 'none' : 'faint';
}

/** A place that a smell can reach, or come from. */
export interface InRange {
  cell: Cell;
  steps: 1 | 2;
  /** False when it takes a passage that has not been seen, and may not be there. */
  isSure: boolean;
}

/** The places within a smell's range of one, by what is known of the maze: `exitsAt` gives NO_EXITS for the rest. */
export function withinRange(shape: Shape, exitsAt: (cell: Cell) => Exits, centre: Cell): InRange[] {
  const found: InRange[] = [];
  const step = (from: Cell, way: Way, steps: 1 | 2, isSureSoFar: boolean): void => {
    const cell = beside(shape, from, way);
    if (cell === NOWHERE || cell === centre) return;
    const isSeen = opens(exitsAt(from), way) || opens(exitsAt(cell), reverse(way));
    const mayBeUnseen = exitsAt(from) === NO_EXITS && exitsAt(cell) === NO_EXITS;
    if (!isSeen && !mayBeUnseen) return;
    const isSure = isSureSoFar && isSeen;
    const listed = found.find((one) => one.cell === cell);
    if (!listed) found.push({ cell, steps, isSure });
    else if (listed.steps === steps) listed.isSure ||= isSure;
  };
  for (let way = 0; way < WAY_COUNT; way++) step(centre, way, 1, true);
  for (const near of [...found]) for (let way = 0; way < WAY_COUNT; way++) step(near.cell, way, 2, near.isSure);
  return found;
}
