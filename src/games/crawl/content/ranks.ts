/** A win opens the next. Each keeps the hardships of those before it. */
export interface Rank {
  name: string;
  /** What it adds to the rank before. */
  about: string;
  /** Elites on each depth, over its own. */
  elites: number;
  /** The share of each depth's usual time that passes before the bell. */
  time: number;
  /** The share of full health that a new depth restores. */
  rest: number;
  /** Guardians are elites too. */
  giftedGuardians?: true;
}

// prettier-ignore
export const RANKS: readonly Rank[] = [
  { name: 'Delver', about: 'the plain game', elites: 0, time: 1, rest: 0.4 },
  { name: 'Marked', about: 'one more elite on each depth', elites: 1, time: 1, rest: 0.4 },
  { name: 'Hunted', about: 'the bell tolls a quarter sooner', elites: 1, time: 0.75, rest: 0.4 },
  { name: 'Weary', about: 'a new depth heals a quarter, not 40%', elites: 1, time: 0.75, rest: 0.25 },
  { name: 'Doomed', about: 'guardians have an elite’s gift', elites: 1, time: 0.75, rest: 0.25, giftedGuardians: true },
];
