import { ticks } from '../../../engine/time.ts';

export interface Gun {
  shot: 'ball' | 'bolt';
  /** Tiles around the target that are hit too. */
  splash: number;
  hitsAir?: boolean;
  heroFirst?: boolean;
}

interface BuildingStats {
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
export const BUILDINGS: Readonly<Record<BuildingKind, BuildingStats>> = {
  hall: { name: 'town hall', width: 4, height: 3, health: 200, points: 300 },
  hut: { name: 'hut', ...SMALL, health: 40, points: 50 },
  wall: { name: 'wall', ...SMALL, health: 20, points: 5 },
  cannon: { name: 'cannon', ...SMALL, health: 80, points: 100, gun: { shot: 'ball', splash: 0, heroFirst: true } },
  tower: { name: 'wizard tower', ...SMALL, health: 80, points: 100, gun: { shot: 'bolt', splash: 1, hitsAir: true } },
};
export const GUN_RANGE = 6;
export const GUN_RELOAD = ticks(1);
