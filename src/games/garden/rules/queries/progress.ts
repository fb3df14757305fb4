import { sumOf } from '../../../../engine/numbers.ts';
import { ENDLESS_LEVEL, waveCount, waveTime } from '../../content/levels.ts';
import type { Lawn, Options, View } from '../view.ts';

export function firstLevelOf({ level, endless }: Options): number {
  return endless ? ENDLESS_LEVEL : level;
}

/** Null when there is no limit. The endless lawn has one life. */
export function livesLeft({ options, failures }: View): number | null {
  if (options.endless) return 1 - failures;
  return options.lives === null ? null : options.lives - failures;
}

/** Failures since the last level won. */
export function failuresHere({ held, failures }: View): number {
  return failures - sumOf(held, (level) => level.failures);
}

export function mowersLeft({ mowers }: Lawn): number {
  return mowers.filter(({ state }) => state === 'ready').length;
}

/** The furthest level that this run has opened. Winning the last opens the endless lawn. */
export function reachedOf({ lawn }: View): number {
  return lawn.result === 'held' ? lawn.level + 1 : lawn.level;
}

/** In ticks, or null after the last. */
export function untilNextWave(lawn: Lawn): number | null {
  return lawn.wave < waveCount(lawn.level) ? waveTime(lawn.level, lawn.wave) - lawn.clock : null;
}

export function isEndless({ level }: Lawn): boolean {
  return level === ENDLESS_LEVEL;
}
