import type { Role } from '../../../engine/scene.ts';

export const ELEMENT_IDS = ['fire', 'ice', 'lightning'] as const;
export type ElementId = (typeof ELEMENT_IDS)[number];

/** A stat of a monster. Each element lowers one. */
export type Stat = 'defense' | 'damage' | 'dodge';
/** How often spells can lower one stat of a monster. */
export const MOST_LOWERINGS = 3;
/** A champion's battle is long, and with more, ice alone would decide it. */
export const MOST_CHAMPION_LOWERINGS = 2;

interface Element {
  lowers: Stat;
  /** What it lowers, as a player reads it. */
  word: string;
  short: string;
  role: Role;
}
export const ELEMENTS: Readonly<Record<ElementId, Element>> = {
  fire: { lowers: 'defense', word: 'defence', short: 'def', role: 'fire' },
  ice: { lowers: 'damage', word: 'damage', short: 'dmg', role: 'ice' },
  lightning: { lowers: 'dodge', word: 'dodge', short: 'ddg', role: 'warn' },
};
