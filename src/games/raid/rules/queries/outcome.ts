import type { Outcome } from '../../../../engine/game.ts';
import type { View } from '../view.ts';

const OUTCOMES: Readonly<Record<View['phase'], Outcome>> = {
  fighting: 'playing',
  respite: 'playing',
  beaten: 'playing',
  won: 'won',
  routed: 'lost',
  'timed-out': 'lost',
  'gave-up': 'lost',
};

export const outcomeOf = ({ phase }: View): Outcome => OUTCOMES[phase];
