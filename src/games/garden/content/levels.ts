import { ticks } from '../../../engine/time.ts';
import { PLANT_KINDS, type PlantKind } from './plants.ts';
import type { ZombieKind } from './zombies.ts';

export interface Level {
  name: string;
  /** The last is new in this level. */
  breeds: ZombieKind[];
  /** The threat of each wave. They come at even intervals. */
  waves: number[];
  /** When the last wave comes, in seconds. */
  lastWaveAt: number;
}

/** In seconds. */
const FIRST_WAVE_AT = 25;
/** The first level has this many plants, and each later one unlocks one more. */
const FIRST_PLANTS = 2;
/** Seconds between one try and the next. */
export const BREATHER = 4;
export const MOST_LIVES = 99;

export const LEVELS: readonly Level[] = [
  { name: 'First Light', breeds: ['shambler'], waves: [1, 1, 2, 3, 4, 8], lastWaveAt: 120 },
  { name: 'Potting Day', breeds: ['shambler', 'potter'], waves: [1, 1, 2, 5, 4, 6, 14], lastWaveAt: 130 },
  { name: 'Morning Run', breeds: ['shambler', 'potter', 'jogger'], waves: [1, 1, 2, 4, 9, 7, 9, 20], lastWaveAt: 140 },
  {
    name: 'Leap Year',
    breeds: ['shambler', 'potter', 'jogger', 'leaper'],
    waves: [1, 1, 2, 4, 10, 7, 10, 12, 26],
    lastWaveAt: 150,
  },
  {
    name: 'Short Tempers',
    breeds: ['shambler', 'potter', 'jogger', 'leaper', 'grump'],
    waves: [1, 1, 3, 5, 12, 8, 11, 14, 31],
    lastWaveAt: 155,
  },
  {
    name: 'Scrap Iron',
    breeds: ['shambler', 'potter', 'jogger', 'leaper', 'grump', 'boiler'],
    waves: [1, 2, 3, 4, 11, 8, 11, 13, 16, 34],
    lastWaveAt: 155,
  },
  {
    name: 'Rising Damp',
    breeds: ['shambler', 'potter', 'leaper', 'grump', 'boiler', 'mossback'],
    waves: [1, 2, 3, 5, 12, 10, 13, 16, 19, 40],
    lastWaveAt: 155,
  },
  {
    name: 'The Last Bell',
    breeds: ['shambler', 'jogger', 'leaper', 'grump', 'boiler', 'sexton'],
    waves: [1, 2, 4, 7, 18, 14, 20, 25, 31, 64],
    lastWaveAt: 160,
  },
];

/** Levels count from 1. */
export function levelAt(number: number): Level {
  return LEVELS[number - 1]!;
}

/** The tick of the level at which a wave, counted from 0, comes. */
export function waveTime({ waves, lastWaveAt }: Level, wave: number): number {
  const sinceFirst = ((lastWaveAt - FIRST_WAVE_AT) * wave) / (waves.length - 1);
  return ticks(FIRST_WAVE_AT + sinceFirst);
}

/** The last wave, and any that a smaller one follows. */
export function isHuge({ waves }: Level, wave: number): boolean {
  return waves[wave]! > (waves[wave + 1] ?? 0);
}

export function plantsAt(level: number): PlantKind[] {
  return PLANT_KINDS.slice(0, FIRST_PLANTS + level - 1);
}

/** The first level in which a plant can be bought. */
export function firstLevelOf(kind: PlantKind): number {
  const winsNeeded = Math.max(0, PLANT_KINDS.indexOf(kind) + 1 - FIRST_PLANTS);
  return 1 + winsNeeded;
}
