import type { Role } from '../../../engine/scene.ts';

export const CONDITION_IDS = ['burning', 'poisoned', 'held', 'afraid', 'hasted', 'unseen', 'stony'] as const;
export type ConditionId = (typeof CONDITION_IDS)[number];

export interface Condition {
  role: Role;
  /** Told when the hero comes under it. */
  onset: string;
  /** Health lost each turn. */
  damage?: number;
}

export const CONDITIONS: Readonly<Record<ConditionId, Condition>> = {
  burning: { role: 'fire', onset: 'You catch fire! Water puts it out.', damage: 2 },
  poisoned: { role: 'smell', onset: 'You are poisoned.', damage: 1 },
  held: { role: 'warn', onset: 'You are stuck fast, but can still fight.' },
  afraid: { role: 'magic', onset: 'You are afraid.' },
  hasted: { role: 'good', onset: 'The world slows down.' },
  unseen: { role: 'magic', onset: 'You fade from sight.' },
  stony: { role: 'good', onset: 'Your skin turns to stone.' },
};

export const BURNING_TURNS = 3;
export const STONY_ARMOUR = 4;
