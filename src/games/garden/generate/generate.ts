import type { Start } from '../../../engine/game.ts';
import { firstLevelOf } from '../rules/queries/progress.ts';
import type { State } from '../rules/state.ts';
import type { Known, Options } from '../rules/view.ts';
import { dealTry } from './deal.ts';
import { freshLawn } from './fresh.ts';
import { planOf } from './plans.ts';

export function generate({ seed, options }: Start<Options>): State {
  const lawn = freshLawn(seed, planOf(seed, firstLevelOf(options)));
  const record = { held: [], failures: 0, penalties: 0, forfeits: 0, slain: 0 };
  const known: Known = { options: { ...options }, outcome: 'playing', ...record, lawn };
  return { ...dealTry(seed, lawn, 0), lurkers: [], seed, known };
}
