import { HITS_TO_KILL } from '../../content/limits.ts';
import type { Monster, Revealed, Smell } from '../view.ts';
import { NOWHERE, WAY_COUNT, through, type Cell, type Maze } from './maze.ts';

export function monsterAt({ dungeon, wounds }: Revealed, cell: Cell): Monster {
  if (!dungeon.lairs[cell]) return 'none';
  const hits = wounds[cell] ?? 0;
  if (hits === 0) return 'healthy';
  return hits < HITS_TO_KILL ? 'wounded' : 'dead';
}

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
