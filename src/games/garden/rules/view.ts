import type { Commands } from '../../../engine/game.ts';
import { sumOf } from '../../../engine/numbers.ts';
import { LEVELS, levelAt, levelOf, plantsAt, waveTime } from '../content/levels.ts';
import { COLS, PLANTS, POINTS, ROWS, type PlantKind } from '../content/plants.ts';
import type { Known, Lawn } from './state.ts';
import { plantAt } from './turn.ts';

/** All but who comes next, and in which row. */
export type View = Readonly<Known>;

export function scoreOf({ held, lawn, failures }: View): number {
  return Math.max(0, lawn.points + sumOf(held, ({ points }) => points) - failures * POINTS.failure);
}

/** Null when there is no limit. */
export function livesLeft({ options, failures }: View): number | null {
  return options.lives === null ? null : options.lives - failures;
}

/** Failures since the last level won. */
export function failuresHere({ held, failures }: View): number {
  return failures - sumOf(held, (level) => level.failures);
}

export function mowersLeft({ mowers }: Lawn): number {
  return mowers.filter(({ state }) => state === 'ready').length;
}

export function reachedOf({ lawn }: View): number {
  return Math.min(LEVELS.length, lawn.level + (lawn.result === 'held' ? 1 : 0));
}

/** In ticks, or null after the last. */
export function untilNextWave({ level, wave, clock }: Lawn): number | null {
  return wave < levelAt(level).waves.length ? waveTime(levelAt(level), wave) - clock : null;
}

export function canBuy(lawn: Lawn, kind: PlantKind): boolean {
  return !lawn.result && lawn.waits[kind] === 0 && lawn.sun >= PLANTS[kind].price && lawn.level >= levelOf(kind);
}

export function commandsOf({ lawn }: View): Commands {
  if (lawn.result) return { list: ['tick'] };
  const list = lawn.tokens.length > 0 ? ['tick', 'collect'] : ['tick'];
  const kinds = plantsAt(lawn.level).filter((kind) => canBuy(lawn, kind));
  for (let row = 0; row < ROWS; row++) {
    for (let col = 0; col < COLS; col++) {
      if (plantAt(lawn, row, col)) list.push(`dig ${row} ${col}`);
      else for (const kind of kinds) list.push(`plant ${kind} ${row} ${col}`);
    }
  }
  return { list };
}
