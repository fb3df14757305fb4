import { sumOf } from '../../../engine/numbers.ts';
import { MOWER, ROWS } from '../content/lawn.ts';
import { ownedAt, usualSeedsAt } from '../content/levels.ts';
import { PLANT_KINDS } from '../content/plants.ts';
import { SUN } from '../content/sun.ts';
import { TWISTS } from '../content/twists.ts';
import type { Lawn } from '../rules/view.ts';
import { groundOf } from './ground.ts';
import type { Plan } from './plans.ts';

export function freshLawn(seed: string, plan: Plan): Lawn {
  const { level, twists, breeds } = plan;
  const seeds = usualSeedsAt(level);
  const hasMowers = !twists.some((kind) => TWISTS[kind].lacksMowers);
  return {
    level,
    twists: [...twists],
    breeds: [...breeds],
    ...groundOf(seed, plan),
    seeds,
    mayBring: ownedAt(level).length > seeds.length,
    clock: 0,
    result: null,
    cost: null,
    breather: 0,
    wave: 0,
    sun: SUN.start + sumOf(twists, (kind) => TWISTS[kind].sun ?? 0),
    points: 0,
    seen: 0,
    waits: Object.fromEntries(PLANT_KINDS.map((kind) => [kind, 0])) as Lawn['waits'],
    zombies: [],
    shots: [],
    lobs: [],
    tokens: [],
    flashes: [],
    mowers: Array.from({ length: ROWS }, () => ({ state: hasMowers ? 'ready' : 'spent', x: MOWER.parked })),
  };
}
