import { ticks } from '../../../engine/time.ts';
import { PLANT_KINDS, type PlantKind, type ZombieKind } from './plants.ts';

export interface Level {
  name: string;
  /** The last is new in this level. */
  breeds: ZombieKind[];
  /** The threat of each wave. They come at even intervals. */
  waves: number[];
  /** When the last wave comes, in seconds. */
  lasts: number;
}

const FIRST_WAVE = 25;
const FIRST_PLANTS = 2;

export const LEVELS: readonly Level[] = [
  { name: 'First Light', breeds: ['shambler'], waves: [1, 1, 2, 3, 4, 8], lasts: 120 },
  { name: 'Potting Day', breeds: ['shambler', 'potter'], waves: [1, 1, 2, 5, 4, 6, 14], lasts: 130 },
  { name: 'Morning Run', breeds: ['shambler', 'potter', 'jogger'], waves: [1, 1, 2, 4, 9, 7, 9, 20], lasts: 140 },
  {
    name: 'Leap Year',
    breeds: ['shambler', 'potter', 'jogger', 'leaper'],
    waves: [1, 1, 2, 4, 10, 7, 10, 12, 26],
    lasts: 150,
  },
  {
    name: 'Short Tempers',
    breeds: ['shambler', 'potter', 'jogger', 'leaper', 'grump'],
    waves: [1, 1, 3, 5, 12, 8, 11, 14, 31],
    lasts: 155,
  },
  {
    name: 'Scrap Iron',
    breeds: ['shambler', 'potter', 'jogger', 'leaper', 'grump', 'boiler'],
    waves: [1, 2, 3, 4, 11, 8, 11, 13, 16, 34],
    lasts: 155,
  },
  {
    name: 'Rising Damp',
    breeds: ['shambler', 'potter', 'leaper', 'grump', 'boiler', 'mossback'],
    waves: [1, 2, 3, 5, 12, 10, 13, 16, 19, 40],
    lasts: 155,
  },
  {
    name: 'The Last Bell',
    breeds: ['shambler', 'jogger', 'leaper', 'grump', 'boiler', 'sexton'],
    waves: [1, 2, 4, 7, 18, 14, 20, 25, 31, 64],
    lasts: 160,
  },
];

/** Levels count from 1. */
export function levelAt(number: number): Level {
  return LEVELS[number - 1]!;
}

/** The tick of the level at which a wave, counted from 0, comes. */
export function waveTime({ waves, lasts }: Level, wave: number): number {
  return ticks(FIRST_WAVE + ((lasts - FIRST_WAVE) * wave) / (waves.length - 1));
}

/** The last wave, and any that a smaller one follows. */
export function isHuge({ waves }: Level, wave: number): boolean {
  return waves[wave]! > (waves[wave + 1] ?? 0);
}

export function plantsAt(level: number): PlantKind[] {
  return PLANT_KINDS.slice(0, FIRST_PLANTS + level - 1);
}

/** The first level in which a plant can be bought. */
export function levelOf(kind: PlantKind): number {
  return Math.max(1, PLANT_KINDS.indexOf(kind) + 2 - FIRST_PLANTS);
}
