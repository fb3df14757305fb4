// A day is its UTC date, such as 2026-03-02, so that it is the same day for everyone.

export const DAILY_PREFIX = 'daily-';
const DAY_MS = 24 * 60 * 60 * 1000;

export function today(now = new Date()): string {
  return now.toISOString().slice(0, 10);
}

export function dailySeed(now = new Date()): string {
  return DAILY_PREFIX + today(now);
}

/** The day whose daily a run is. That seed on any other day is only a seed. */
export function dayOf({ seed, marks }: { seed: string; marks: readonly string[] }): string | undefined {
  const day = seed.slice(DAILY_PREFIX.length);
  const isDaily = marks.includes('daily') && /^daily-\d{4}-\d\d-\d\d$/.test(seed) && !Number.isNaN(Date.parse(day));
  return isDaily ? day : undefined;
}

export interface Streak {
  current: number;
  best: number;
}

/** Days in a row, up to a day. That day is not over, so missing it breaks nothing yet. */
export function streakOf(days: Iterable<string>, upTo = today()): Streak {
  const numberOf = (day: string): number => Date.parse(day) / DAY_MS;
  const played = [...new Set(days)]
    .filter((day) => day <= upTo)
    .sort()
    .map(numberOf);
  let [run, best] = [0, 0];
  played.forEach((day, at) => {
    run = played[at - 1] === day - 1 ? run + 1 : 1;
    best = Math.max(best, run);
  });
  return { current: (played.at(-1) ?? -Infinity) >= numberOf(upTo) - 1 ? run : 0, best };
}
