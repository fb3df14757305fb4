import { seedDice } from '../../../engine/dice.ts';
import type { Progress, Start } from '../../../engine/game.ts';
import { RANKS, SPARE_ARROWS } from '../content/floors.ts';
import { arrive } from '../rules/arrive.ts';
import type { Secrets, State } from '../rules/state.ts';
import type { KnownFloor, Options } from '../rules/view.ts';
import { makeFloor, type Floor, type Order } from './floor.ts';

/** A floor that nobody has yet set foot on. */
export interface Untrodden {
  floor: KnownFloor;
  secrets: Secrets;
}

export function untrodden(
  { depth, way, vows }: Omit<Order, 'seed' | 'rank'>,
  { site, layout, trove }: Floor,
): Untrodden {
  const { chart, fields } = site.ground;
  const { rows, cols, exits } = chart.maze;
  const none = (): number[] => fields.map(() => 0);
  const floor: KnownFloor = {
    depth,
    way,
    vows: [...vows],
    maze: { rows, cols, wrapped: false, exits },
    kinds: fields.map(({ id }) => id),
    newKinds: [],
    at: layout.start,
    readings: {},
    left: [],
    seen: none(),
    ruledOut: none(),
    slain: none(),
    wounds: {},
    markedIn: none(),
    markedOut: none(),
    heaps: site.gems.toSorted((one, other) => one - other),
    chests: [],
    isGuarded: false,
    isCleared: false,
    isHinted: false,
    mistakes: 0,
    stowed: 0,
    used: [],
    lastShot: null,
    mistake: null,
  };
  return { floor, secrets: { living: layout.lairs, trove: trove ? { cave: trove.cave, bait: trove.bait } : null } };
}

export const floorFor = (order: Order, progress: Progress): Untrodden => untrodden(order, makeFloor(order, progress));

export function beginOn(
  { seed, options }: Pick<Start<Options>, 'seed' | 'options'>,
  { floor, secrets }: Untrodden,
): State {
  const { hearts } = RANKS[options.rank - 1]!;
  const state: State = {
    dice: seedDice(seed, 'rules'),
    seed,
    secrets,
    known: {
      options: { ...options, vows: [...options.vows] },
      outcome: 'playing',
      hearts,
      mostHearts: hearts,
      arrows: SPARE_ARROWS,
      gems: 0,
      relics: [],
      sworn: [...options.vows],
      met: [],
      cleared: [],
      kills: 0,
      floor,
      stairs: null,
    },
  };
  arrive(state);
  return state;
}

export function generate(start: Start<Options>, progress: Progress): State {
  const { rank, vows, practice } = start.options;
  const { depth, way } = practice ?? ({ depth: 1, way: 1 } as const);
  return beginOn(start, floorFor({ seed: start.seed, rank, depth, way, vows }, progress));
}
