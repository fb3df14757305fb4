import { TICKS_A_SECOND, ticks } from '../../engine/time.ts';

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

export interface Champion {
  name: string;
  title: string;
  pitch: string;
  /** In each level: a hero grows with every village razed. */
  health: readonly number[];
  /** Tiles a second. */
  speed: number;
  weapon: Weapon;
  /** `delay` is the ticks from the order to the hit. */
  special: Weapon & { short: string; delay: number };
}

export const HERO_KINDS = ['king', 'queen'] as const;
export type HeroKind = (typeof HERO_KINDS)[number];

export const HEROES: Readonly<Record<HeroKind, Champion>> = {
  king: {
    name: 'King',
    title: 'King',
    pitch: 'a heavy sword, and an axe that hits all around',
    health: [100, 275, 450],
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
    health: [100, 100, 100],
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

export interface Breed {
  health: number;
  damage: number;
  /** Tiles a second. */
  speed: number;
  range: number;
  /** How many can be sent in each level. */
  ranks: number;
  flies?: boolean;
  /** It leaves other buildings alone while a defence stands. */
  huntsDefences?: boolean;
}

export const TROOP_KINDS = ['barbarian', 'archer', 'balloon'] as const;
export type TroopKind = (typeof TROOP_KINDS)[number];

export const TROOPS: Readonly<Record<TroopKind, Breed>> = {
  barbarian: { health: 60, damage: 4, speed: 2, range: 1, ranks: 6 },
  archer: { health: 30, damage: 2, speed: 4, range: 7, ranks: 6 },
  balloon: { health: 60, damage: 8, speed: 4, range: 1, ranks: 3, flies: true, huntsDefences: true },
};
export const TROOP_RELOAD = ticks(1);

export interface Gun {
  shot: 'ball' | 'bolt';
  /** Tiles around the target that are hit too. */
  splash: number;
  hitsAir?: boolean;
  heroFirst?: boolean;
}

export interface Blueprint {
  name: string;
  width: number;
  height: number;
  health: number;
  points: number;
  gun?: Gun;
}

export const BUILDING_KINDS = ['hall', 'hut', 'wall', 'cannon', 'tower'] as const;
export type BuildingKind = (typeof BUILDING_KINDS)[number];

const SMALL = { width: 1, height: 1 };
export const BUILDINGS: Readonly<Record<BuildingKind, Blueprint>> = {
  hall: { name: 'town hall', width: 4, height: 3, health: 200, points: 300 },
  hut: { name: 'hut', ...SMALL, health: 40, points: 50 },
  wall: { name: 'wall', ...SMALL, health: 20, points: 5 },
  cannon: { name: 'cannon', ...SMALL, health: 80, points: 100, gun: { shot: 'ball', splash: 0, heroFirst: true } },
  tower: { name: 'wizard tower', ...SMALL, health: 80, points: 100, gun: { shot: 'bolt', splash: 1, hitsAir: true } },
};
export const GUN_RANGE = 6;
export const GUN_RELOAD = ticks(1);

export interface Level {
  name: string;
  /** How many of each defence. */
  defences: number;
  /** What the health of every building is multiplied by. */
  toughness: number;
  /** Of each shot. */
  damage: number;
  innerHuts: number;
  outerHuts: number;
  /** Walled yards beside the main one. */
  wings: number;
  /** A second wall round the town hall, with a pair of the defences inside it. */
  hasKeep: boolean;
  /** Walls between the wings and the main yard. */
  hasWards: boolean;
}

export const LEVELS: readonly Level[] = [
  {
    name: 'Thatchwick',
    defences: 2,
    toughness: 1,
    damage: 5,
    innerHuts: 3,
    outerHuts: 3,
    wings: 1,
    hasKeep: false,
    hasWards: false,
  },
  {
    name: 'Reedmoat',
    defences: 3,
    toughness: 2,
    damage: 7,
    innerHuts: 5,
    outerHuts: 3,
    wings: 2,
    hasKeep: true,
    hasWards: false,
  },
  {
    name: 'Grimhold',
    defences: 4,
    toughness: 3,
    damage: 9,
    innerHuts: 6,
    outerHuts: 4,
    wings: 2,
    hasKeep: true,
    hasWards: true,
  },
];
export const LEVEL_TICKS = ticks(180);
/** The pause between a village's fall and the next. */
export const RESPITE = ticks(4);
export const WARNINGS: readonly number[] = [ticks(60), ticks(20)];
export const CAMPS = [1, 2, 3] as const;

export const HEAL = { uses: 2, factor: 1.5 };
export const RAGE = { uses: 1, factor: 2, ticks: ticks(8) };

export const POINTS = { second: 5, survivor: 25, star: 200 };
/** What must be left on the clock for the third star. */
export const SWIFT = ticks(60);

/** A step tires a walker by this much, and each tick rests it by its speed, so speeds are in tiles a second. */
export const STRIDE = TICKS_A_SECOND;
