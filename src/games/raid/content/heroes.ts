import { ticks } from '../../../engine/time.ts';

/** What a hero's blow covers: a square or a disc, centred some tiles ahead of the hero. */
export interface Sweep {
  shape: 'square' | 'disc';
  ahead: number;
  radius: number;
}

export interface Weapon extends Sweep {
  name: string;
  damage: number;
  /** Ticks until it can be used again. */
  recharge: number;
  /** It leaves an unharmed building standing, however hard it hits. */
  spares?: boolean;
}

interface HeroStats {
  name: string;
  title: string;
  pitch: string;
  /** In each level. */
  health: readonly number[];
  /** Tiles a second. */
  speed: number;
  weapon: Weapon;
  /** `delay` is the ticks from the order to the hit. */
  special: Weapon & { short: string; delay: number };
}

export const HERO_KINDS = ['king', 'queen'] as const;
export type HeroKind = (typeof HERO_KINDS)[number];

export const HEROES: Readonly<Record<HeroKind, HeroStats>> = {
  king: {
    name: 'King',
    title: 'King',
    pitch: 'a heavy sword, and an axe that hits all around',
    health: [600, 750, 900],
    speed: 5,
    weapon: { name: 'sword', shape: 'square', ahead: 1, radius: 0, damage: 15, recharge: 5, spares: true },
    special: {
      name: 'Leviathan axe',
      short: 'Axe',
      shape: 'disc',
      ahead: 0,
      radius: 5,
      damage: 60,
      recharge: ticks(10),
      delay: 1,
    },
  },
  queen: {
    name: 'Queen',
    title: 'Archer Queen',
    pitch: 'lighter volleys from afar, and an Eagle arrow',
    health: [140, 110, 110],
    speed: 5,
    weapon: { name: 'volley', shape: 'square', ahead: 8, radius: 2, damage: 10, recharge: 5 },
    special: {
      name: 'Eagle arrow',
      short: 'Eagle',
      shape: 'square',
      ahead: 16,
      radius: 4,
      damage: 25,
      recharge: ticks(20),
      delay: ticks(1),
    },
  },
};
