import type { Role } from '../../../engine/scene.ts';

export const ELEMENT_IDS = ['fire', 'ice', 'lightning'] as const;
export type ElementId = (typeof ELEMENT_IDS)[number];
export interface Element {
  lowers: 'defense' | 'damage' | 'dodge';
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
