import type { Outcome } from '../../../../engine/game.ts';
import type { View } from '../view.ts';

export function outcomeOf({ phase }: View): Outcome {
  return phase === 'fighting' || phase === 'respite' ? 'playing' : phase === 'won' ? 'won' : 'lost';
}
