import { MOWER, ROWS } from '../content/lawn.ts';
import { PLANT_KINDS } from '../content/plants.ts';
import { SUN } from '../content/sun.ts';
import type { State } from '../rules/state.ts';
import type { Known, Lawn, Options } from '../rules/view.ts';
import type { Deal } from './deal.ts';

export function freshLawn(level: number): Lawn {
  return {
    level,
    clock: 0,
    result: null,
    breather: 0,
    wave: 0,
    sun: SUN.start,
    points: 0,
    seen: 0,
    waits: Object.fromEntries(PLANT_KINDS.map((kind) => [kind, 0])) as Lawn['waits'],
    plants: [],
    zombies: [],
    shots: [],
    tokens: [],
    flashes: [],
    mowers: Array.from({ length: ROWS }, () => ({ state: 'ready', x: MOWER.parked })),
  };
}

export function freshState(seed: string, options: Options, { dice, arrivals }: Deal): State {
  const lawn = freshLawn(options.level);
  const known: Known = { options: { ...options }, outcome: 'playing', held: [], failures: 0, slain: 0, lawn };
  return { dice, arrivals, seed, known };
}
