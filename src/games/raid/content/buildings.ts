import { ticks } from '../../../engine/time.ts';

export interface Gun {
  shot: 'ball' | 'bolt' | 'shell';
  range: number;
  /** It cannot aim at anybody this near. */
  blindWithin?: number;
  /** Ticks between two shots. */
  reload: number;
  /** What the village's damage is multiplied by. */
  power: number;
  /** Tiles around the target that are hit too. */
  splash: number;
  hitsAir?: boolean;
  heroFirst?: boolean;
  /** It neither aims at the hero nor harms them. */
  sparesHero?: boolean;
}

interface BuildingStats {
  name: string;
  width: number;
  height: number;
  health: number;
  points: number;
  gun?: Gun;
}

export const DEFENCE_KINDS = ['cannon', 'tower', 'mortar'] as const;
export type DefenceKind = (typeof DEFENCE_KINDS)[number];
export const BUILDING_KINDS = ['hall', 'hut', 'wall', ...DEFENCE_KINDS] as const;
export type BuildingKind = (typeof BUILDING_KINDS)[number];

/** Of the guns that can harm the hero. */
export const GUN_RANGE = 6;
export const GUN_RELOAD = ticks(1);

const SMALL = { width: 1, height: 1 };
const DEFENCE = { ...SMALL, health: 80, points: 100 };
const DIRECT_FIRE = { range: GUN_RANGE, reload: GUN_RELOAD, power: 1 };
export const BUILDINGS: Readonly<Record<BuildingKind, BuildingStats>> = {
  hall: { name: 'town hall', width: 4, height: 3, health: 200, points: 300 },
  hut: { name: 'hut', ...SMALL, health: 40, points: 50 },
  wall: { name: 'wall', ...SMALL, health: 20, points: 5 },
  cannon: { name: 'cannon', ...DEFENCE, gun: { shot: 'ball', ...DIRECT_FIRE, splash: 0, heroFirst: true } },
  tower: { name: 'wizard tower', ...DEFENCE, gun: { shot: 'bolt', ...DIRECT_FIRE, splash: 1, hitsAir: true } },
  mortar: {
    name: 'mortar',
    ...DEFENCE,
    gun: { shot: 'shell', range: 11, blindWithin: 3, reload: ticks(3), power: 2, splash: 1, sparesHero: true },
  },
};
