import type { Start } from '../../../engine/game.ts';
import { FIRST_THEME } from '../content/themes.ts';
import type { State } from '../rules/state.ts';
import type { Options } from '../rules/view.ts';
import { generateLevel } from './level.ts';
import { openingState, optionsOf } from './opening.ts';

export function generate(start: Start<Options>): State {
  return openingState(start, generateLevel({ seed: start.seed, depth: 1, theme: FIRST_THEME, ...optionsOf(start) }));
}
