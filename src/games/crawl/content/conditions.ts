import type { Role } from '../../../engine/scene.ts';

export const CONDITION_IDS = [
  ...['burning', 'poisoned', 'held', 'afraid', 'hasted', 'unseen', 'stony'],
  ...['reeling', 'braced', 'weakened', 'primed'],
] as const;
export type ConditionId = (typeof CONDITION_IDS)[number];

export interface Condition {
  role: Role;
  /** Told when the hero comes under it. */
  onset?: string;
  /** Told after a monster's name when it does. */
  befalls?: string;
  /** Health lost each turn. */
  damage?: number;
}

// prettier-ignore
export const CONDITIONS: Readonly<Record<ConditionId, Condition>> = {
  burning: { role: 'fire', onset: 'You catch fire! Water puts it out.', befalls: 'catches fire', damage: 2 },
  poisoned: { role: 'smell', onset: 'You are poisoned.', befalls: 'is poisoned', damage: 1 },
  held: { role: 'warn', onset: 'You are stuck fast, but can still fight.', befalls: 'is held, and cannot strike back' },
  afraid: { role: 'magic', befalls: 'turns to flee' },
  hasted: { role: 'good', onset: 'The world slows down.' },
  unseen: { role: 'magic', onset: 'You fade from sight.' },
  stony: { role: 'good', onset: 'Your skin turns to stone.' },
  reeling: { role: 'good', befalls: 'reels, and cannot strike back' },
  braced: { role: 'dim' },
  weakened: { role: 'warn', onset: 'Your arm goes weak.' },
  primed: { role: 'good', onset: 'Your next blow will do double.' },
};

export const BURNING_TURNS = 3;
export const STONY_ARMOUR = 4;
export const WEAKNESS = 3;
export const PRIMED_TURNS = 5;

/**
 * The hero's turns for which a monster reels. After a miss that is one to step up and one to strike. Afterwards it is
 * braced, and blows cannot set it reeling again, or a hammer would pin it to a wall for good.
 */
export const REELING = { miss: 2, shove: 3, hook: 2, swap: 2, shaken: 1, braced: 2 } as const;

/** No hold keeps a guardian for longer. */
export const GUARDIAN_HELD_TURNS = 2;
