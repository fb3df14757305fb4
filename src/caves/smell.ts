import { NOWHERE, WAY_COUNT, through, type Cell, type Maze } from './maze.ts';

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
