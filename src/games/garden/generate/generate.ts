import { below, pickWeighted, seedDice, type Dice } from '../../../engine/dice.ts';
import { ticks } from '../../../engine/time.ts';
import { levelAt, waveTime, type Level } from '../content/levels.ts';
import { MOWER, PLANT_KINDS, ROWS, SUN, ZOMBIES, type ZombieKind } from '../content/plants.ts';
import type { Arrival, Lawn, Options, State } from '../rules/state.ts';

/** The zombies of one wave straggle in over this many seconds. */
const STRAGGLE = 6;
/** Until this wave there are only plain zombies, so that no opening is hopeless. */
const FIRST_MIXED_WAVE = 2;

export function freshLawn(level: number): Lawn {
  return {
    level,
    clock: 0,
    actedAt: null,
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

/** Spends a wave's threat exactly. The level's new zombie leads every wave that is twice its worth. */
function muster({ breeds, waves }: Level, wave: number, dice: Dice): ZombieKind[] {
  const newest = breeds.at(-1)!;
  const kinds: ZombieKind[] = [];
  for (let left = waves[wave]!; left > 0; left -= ZOMBIES[kinds.at(-1)!].threat) {
    const fitting = breeds.filter((kind) => ZOMBIES[kind].threat <= (wave < FIRST_MIXED_WAVE ? 1 : left));
    const leads = kinds.length === 0 && fitting.includes(newest) && left >= 2 * ZOMBIES[newest].threat;
    kinds.push(leads ? newest : pickWeighted(dice, fitting, (kind) => (kind === 'shambler' ? 2 : 1)));
  }
  return kinds;
}

export function planArrivals(level: Level, dice: Dice): Arrival[] {
  const rows = Array.from({ length: ROWS }, (_, row) => ({ row, load: 0 }));
  const arrivals = level.waves.flatMap((_, wave) =>
    muster(level, wave, dice).map((kind, place) => {
      // Rows that have had least are likeliest, so that luck cannot pile a whole level into one.
      const least = Math.min(...rows.map(({ load }) => load));
      const lane = pickWeighted(dice, rows, ({ load }) => 1 / (2 + load - least));
      lane.load += ZOMBIES[kind].threat;
      return { at: waveTime(level, wave) + (place === 0 ? 0 : below(dice, ticks(STRAGGLE))), kind, row: lane.row };
    }),
  );
  return arrivals.sort((first, second) => first.at - second.at);
}

/** Each try has its own stream: a seed's first try at a level is the same however the levels before it went. */
export function deal(seed: string, level: number, failures: number): Pick<State, 'dice' | 'arrivals'> {
  const dice = seedDice(seed, `level ${level} try ${failures + 1}`);
  return { dice, arrivals: planArrivals(levelAt(level), dice) };
}

export function generate(seed: string, options: Options): State {
  const lawn = freshLawn(options.level);
  return {
    ...deal(seed, options.level, 0),
    seed,
    known: { options: { ...options }, outcome: 'playing', held: [], failures: 0, slain: 0, lawn },
  };
}
