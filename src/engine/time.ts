/** In a real-time game, time is the command `tick`. */
export const TICKS_A_SECOND = 10;

export function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_A_SECOND);
}

/** Rounded up, as a countdown shows them. */
export function secondsLeft(timer: number): number {
  return Math.ceil(timer / TICKS_A_SECOND);
}
