import type { Effect, Perks, Splash } from '../powers.ts';

export const SLOTS = ['weapon', 'bow', 'armour', 'charm'] as const;
export type Slot = (typeof SLOTS)[number];

/** These are counted, and take no room in the pack. */
export type Pouched = 'key' | 'arrows' | 'gold';

export type ItemKind = Slot | Pouched | 'food' | 'potion' | 'scroll' | 'thrown' | 'tool' | 'treasure';

export interface Item {
  name: string;
  kind: ItemKind;
  about: string;
  /** How often it is found, against others of its group. */
  odds: number;
  /** The first depth at which it is found. */
  depth?: number;
  perks?: Perks;
  effects?: Effect[];
  splash?: Splash;
  /** When it can be used: with a monster in sight, or with none awake. */
  needs?: 'target' | 'peace';
  /** How many one find adds to the pouch. */
  bundle?: number;
}
