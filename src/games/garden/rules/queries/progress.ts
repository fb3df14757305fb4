import { sumOf } from '../../../../engine/numbers.ts';
import { LEVELS, levelAt, waveTime } from '../../content/levels.ts';
import type { Lawn, View } from '../view.ts';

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

/** The furthest level that this run has opened. */
export function reachedOf({ lawn }: View): number {
  return lawn.result === 'held' ? Math.min(LEVELS.length, lawn.level + 1) : lawn.level;
}

/** In ticks, or null after the last. */
export function untilNextWave(lawn: Lawn): number | null {
  const level = levelAt(lawn.level);
  return lawn.wave < level.waves.length ? waveTime(level, lawn.wave) - lawn.clock : null;
}
