import { ticks } from '../../../engine/time.ts';

interface TroopStats {
  health: number;
  damage: number;
  /** Tiles a second. */
  speed: number;
  range: number;
  /** How many can be sent in each level. */
  perLevel: number;
  flies?: boolean;
  /** It leaves other buildings alone while a defence stands. */
  huntsDefences?: boolean;
}

export const TROOP_KINDS = ['barbarian', 'archer', 'balloon'] as const;
export type TroopKind = (typeof TROOP_KINDS)[number];

export const TROOPS: Readonly<Record<TroopKind, TroopStats>> = {
  barbarian: { health: 60, damage: 4, speed: 2, range: 1, perLevel: 6 },
  archer: { health: 30, damage: 2, speed: 4, range: 7, perLevel: 6 },
  balloon: { health: 60, damage: 8, speed: 4, range: 1, perLevel: 3, flies: true, huntsDefences: true },
};
export const TROOP_RELOAD = ticks(1);
