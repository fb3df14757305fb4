import { ticks } from '../../../engine/time.ts';

export const POINTS = { second: 5, survivor: 25, star: 200 };
export const MOST_STARS = 3;
/** What must be left on the clock for the third star. */
export const SWIFT_CLOCK = ticks(60);
