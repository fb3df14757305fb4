import type { Advice } from '../../engine/game.ts';
import type { Actor } from '../../engine/scene.ts';
import { TICKS_A_SECOND } from '../../engine/time.ts';
import type { Pace } from '../pace.ts';
import { STRIDE_MS, type Walk } from './walk.ts';

/** Who or what moves a game on, and so what the next key means. */
export type PlayMode =
  /** Keys go to the game's controls. */
  | { is: 'playing' }
  /** The next key only starts the clock again. */
  | { is: 'paused' }
  /** Enter follows the hint. Hints are for reading, so they leave a pause as it is. */
  | { is: 'hinted'; advice: Advice; isPaused: boolean }
  /** The player has asked for help, and been told that it marks the run. Enter, or the same action again, takes it. */
  | { is: 'warned'; action: string; isPaused: boolean }
  /** The next key only stops the walk. */
  | { is: 'walking'; walk: Walk }
  /** The bot plays to the end, and keys set its pace. */
  | { is: 'watching'; pace: Pace; isPaused: boolean; marks?: Actor[] };

export function atRest(isPaused: boolean): PlayMode {
  return { is: isPaused ? 'paused' : 'playing' };
}

export function isPaused(mode: PlayMode): boolean {
  return 'isPaused' in mode ? mode.isPaused : mode.is === 'paused';
}

/** The mode to come back to after the player has been away: nothing moves until they say so. */
export function interrupted(mode: PlayMode, isRealTime: boolean): PlayMode {
  if (mode.is === 'watching') return { ...mode, isPaused: true };
  if (mode.is === 'hinted') return { ...mode, isPaused: isRealTime };
  return atRest(isRealTime);
}

/** Milliseconds between the clock's beats, or undefined when it stands still. `speed` is 0 in a turn-based game. */
export function beatMs(mode: PlayMode, speed: number): number | undefined {
  if (isPaused(mode)) return undefined;
  if (mode.is === 'watching') return mode.pace.periodMs;
  if (mode.is === 'walking') return STRIDE_MS;
  return speed > 0 ? 1000 / TICKS_A_SECOND / speed : undefined;
}
