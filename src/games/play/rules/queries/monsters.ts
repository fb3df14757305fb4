import type { Cell } from '../../../../caves/maze.ts';
import { HITS_TO_KILL } from '../../content/limits.ts';
import type { Monster, Revealed } from '../view.ts';

export function monsterAt({ dungeon, wounds }: Revealed, cell: Cell): Monster {
  if (!dungeon.lairs[cell]) return 'none';
  const hits = wounds[cell] ?? 0;
  if (hits === 0) return 'healthy';
  return hits < HITS_TO_KILL ? 'wounded' : 'dead';
}
