import { ticks } from '../../../engine/time.ts';

/** It goes off at the first thing that its bearer would strike, and takes the bearer with it. */
export interface Keg {
  /** Tiles around that thing that are hit too. */
  splash: number;
  /** What the damage to walls is multiplied by. */
  againstWalls: number;
}

interface TroopStats {
  /** Out of the army's budget. */
  cost: number;
  health: number;
  damage: number;
  /** Tiles a second. */
  speed: number;
  range: number;
  /** What it is good for, in at most 44 characters. */
  use: string;
  flies?: boolean;
  /** It leaves other buildings alone while a defence stands. */
  huntsDefences?: boolean;
  /** A defence that can shoot it shoots nobody else. */
  drawsFire?: boolean;
  /** What the damage of a shot with no splash is divided by. */
  shield?: number;
  keg?: Keg;
}

export const TROOP_KINDS = ['barbarian', 'archer', 'balloon', 'guard', 'sapper'] as const;
export type TroopKind = (typeof TROOP_KINDS)[number];

export const TROOPS: Readonly<Record<TroopKind, TroopStats>> = {
  barbarian: { cost: 1, health: 60, damage: 4, speed: 2, range: 1, use: 'Cheap and tough, but held up by walls' },
  archer: { cost: 2, health: 30, damage: 2, speed: 4, range: 7, use: 'Frail; outranges all but mortars' },
  balloon: {
    cost: 6,
    health: 60,
    damage: 8,
    speed: 4,
    range: 1,
    use: 'Flies at defences; only towers can hit it',
    flies: true,
    huntsDefences: true,
  },
  guard: {
    cost: 4,
    health: 140,
    damage: 2,
    speed: 3,
    range: 1,
    use: 'Draws all fire, and shrugs off cannonballs',
    huntsDefences: true,
    drawsFire: true,
    shield: 4,
  },
  sapper: {
    cost: 2,
    health: 30,
    damage: 30,
    speed: 5,
    range: 1,
    use: 'Blows up once, on a wall or a defence',
    huntsDefences: true,
    keg: { splash: 1, againstWalls: 10 },
  },
};
export const TROOP_RELOAD = ticks(1);

/** How many of each troop. */
export type Army = Record<TroopKind, number>;

export const NO_ARMY: Readonly<Army> = { barbarian: 0, archer: 0, balloon: 0, guard: 0, sapper: 0 };
export const DEFAULT_ARMY: Readonly<Army> = { ...NO_ARMY, barbarian: 6, archer: 6, balloon: 3 };
/** Just what the default army costs. */
export const BUDGET = 36;
