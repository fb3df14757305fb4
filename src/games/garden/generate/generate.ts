import type { Start } from '../../../engine/game.ts';
import type { State } from '../rules/state.ts';
import type { Options } from '../rules/view.ts';
import { dealTry } from './deal.ts';
import { freshState } from './fresh.ts';

export function generate({ seed, options }: Start<Options>): State {
  return freshState(seed, options, dealTry(seed, options.level, 0));
}
