import { ticks } from '../../../engine/time.ts';
import { ENDLESS, endlessThreat, isEndlessCrowd } from './endless.ts';
import { PLANTS, PLANT_KINDS, USUAL_KINDS, type PlantKind } from './plants.ts';
import type { ZombieKind } from './zombies.ts';

export interface Level {
  name: string;
  /** The last is new in this level. */
  breeds: ZombieKind[];
  /** The threat of each wave. They come at even intervals. */
  waves: number[];
  /** When the last wave comes, in seconds. */
  lastWaveAt: number;
  /** How many twists it draws. */
  twists: number;
}

/** In seconds. */
const FIRST_WAVE_AT = 25;
/** Seconds between one try and the next. */
export const BREATHER = 4;
export const MOST_LIVES = 99;

export const LEVELS: readonly Level[] = [
  { name: 'First Light', breeds: ['shambler'], waves: [1, 1, 2, 3, 4, 8], lastWaveAt: 120, twists: 0 },
  { name: 'Potting Day', breeds: ['shambler', 'potter'], waves: [1, 1, 2, 5, 4, 6, 14], lastWaveAt: 130, twists: 1 },
  {
    name: 'Morning Run',
    breeds: ['shambler', 'potter', 'jogger'],
    waves: [1, 1, 2, 4, 9, 7, 9, 20],
    lastWaveAt: 140,
    twists: 1,
  },
  {
    name: 'Leap Year',
    breeds: ['shambler', 'potter', 'jogger', 'leaper'],
    waves: [1, 1, 2, 4, 10, 7, 10, 12, 26],
    lastWaveAt: 150,
    twists: 1,
  },
  {
    name: 'Short Tempers',
    breeds: ['shambler', 'potter', 'jogger', 'leaper', 'grump'],
    waves: [1, 1, 3, 5, 12, 9, 12, 15, 33],
    lastWaveAt: 155,
    twists: 1,
  },
  {
    name: 'Scrap Iron',
    breeds: ['shambler', 'potter', 'jogger', 'leaper', 'grump', 'boiler'],
    waves: [1, 2, 3, 4, 11, 8, 11, 13, 16, 34],
    lastWaveAt: 155,
    twists: 2,
  },
  {
    name: 'Rising Damp',
    breeds: ['shambler', 'potter', 'leaper', 'grump', 'boiler', 'mossback'],
    waves: [1, 2, 3, 5, 12, 10, 13, 16, 19, 42],
    lastWaveAt: 155,
    twists: 2,
  },
  {
    name: 'The Last Bell',
    breeds: ['shambler', 'jogger', 'leaper', 'grump', 'boiler', 'sexton'],
    waves: [1, 2, 4, 7, 18, 14, 20, 25, 31, 66],
    lastWaveAt: 160,
    twists: 2,
  },
];

/** Levels count from 1, and the endless lawn follows the last. */
export const ENDLESS_LEVEL = LEVELS.length + 1;

/** One of these joins a level's own zombies, drawn from those that it is late enough for. */
export const GUESTS: readonly { kind: ZombieKind; from: number }[] = [
  { kind: 'delver', from: 3 },
  { kind: 'usher', from: 4 },
  { kind: 'crier', from: 4 },
];

/** Undefined for the endless lawn. */
export function levelAt(level: number): Level | undefined {
  return LEVELS[level - 1];
}

export function nameOf(level: number): string {
  return levelAt(level)?.name ?? ENDLESS.name;
}

export function waveCount(level: number): number {
  return levelAt(level)?.waves.length ?? Infinity;
}

/** The tick of a try at which a wave, counted from 0, comes. */
export function waveTime(level: number, wave: number): number {
  const listed = levelAt(level);
  if (!listed) return ticks(FIRST_WAVE_AT + ENDLESS.waveEvery * wave);
  const sinceFirst = ((listed.lastWaveAt - FIRST_WAVE_AT) * wave) / (listed.waves.length - 1);
  return ticks(FIRST_WAVE_AT + sinceFirst);
}

/** Before twists. */
export function waveThreat(level: number, wave: number): number {
  return levelAt(level)?.waves[wave] ?? endlessThreat(wave);
}

/** The last wave, and any that a smaller one follows. */
export function isHuge(level: number, wave: number): boolean {
  const waves = levelAt(level)?.waves;
  return waves ? waves[wave]! > (waves[wave + 1] ?? 0) : isEndlessCrowd(wave);
}

export function ownedAt(level: number): PlantKind[] {
  return PLANT_KINDS.filter((kind) => PLANTS[kind].from <= level);
}

/** What is brought by default. There are as many slots as these. */
export function usualSeedsAt(level: number): PlantKind[] {
  return USUAL_KINDS.filter((kind) => PLANTS[kind].from <= level);
}

export function unlockedAt(level: number): PlantKind[] {
  return PLANT_KINDS.filter((kind) => PLANTS[kind].from === level);
}

/** After this many failures at a level, its twists, ground and guest are drawn again. */
export const FAILURES_A_DRAW = 3;
