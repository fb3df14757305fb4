import type { Start } from '../../../engine/game.ts';
import type { State } from '../rules/state.ts';
import type { Options } from '../rules/view.ts';
import { generateLevel } from './level.ts';
import { openingState } from './opening.ts';

export function generate(start: Start<Options>): State {
  return openingState(start, generateLevel(start.seed, 1));
}
