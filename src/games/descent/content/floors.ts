import type { KindId } from './kinds.ts';

export interface Depth {
  /** Its name down the plain way, and down the hard one. */
  names: readonly [plain: string, hard: string];
  rows: number;
  cols: number;
  /** Passages beyond those of a tree. */
  loops: number;
  /** How many kinds it has, down each way. */
  kinds: readonly [plain: number, hard: number];
  /** Down the plain way, at the first rank. */
  knots: number;
  /** The generator gives these up last. */
  leastKnots: number;
}

// prettier-ignore
export const DEPTHS: readonly Depth[] = [
  { names: ['The Threshold', 'The Threshold'], rows: 5, cols: 6, loops: 8, kinds: [1, 1], knots: 0, leastKnots: 0 },
  { names: ['Sandy Halls', 'The Crumble'], rows: 5, cols: 6, loops: 9, kinds: [2, 2], knots: 1, leastKnots: 1 },
  { names: ['Old Workings', 'The Warren'], rows: 5, cols: 7, loops: 11, kinds: [2, 3], knots: 2, leastKnots: 2 },
  { names: ['Moss Galleries', 'The Drip'], rows: 5, cols: 7, loops: 12, kinds: [2, 3], knots: 3, leastKnots: 2 },
  { names: ['Fern Hollows', 'The Strangle'], rows: 5, cols: 8, loops: 13, kinds: [3, 3], knots: 3, leastKnots: 2 },
  { names: ['Slate Vaults', 'The Hush'], rows: 5, cols: 8, loops: 14, kinds: [3, 3], knots: 3, leastKnots: 2 },
  { names: ['Violet Deeps', 'The Undertow'], rows: 5, cols: 8, loops: 14, kinds: [3, 3], knots: 3, leastKnots: 2 },
  { names: ['The Last Court', 'The Furnace'], rows: 6, cols: 8, loops: 16, kinds: [3, 3], knots: 4, leastKnots: 4 },
];

export const LAST_DEPTH = DEPTHS.length;
export const WAYS_DOWN = [1, 2] as const;
export type WayDown = (typeof WAYS_DOWN)[number];

/** From here on, some beasts lie where only a long shot reaches them, and one where only a bent shot does. */
export const LONG_SHOTS_FROM = 3;

/** The kinds that can be beyond any shot of distance 1. The first three are those of the upper floors. */
export const DISTANT_KINDS: readonly KindId[] = ['grabber', 'shellback', 'gazer', 'wailer'];
export const DEEP_KINDS: readonly KindId[] = ['hoarder', 'dodger', 'twin', 'fumer', 'wailer', 'vent'];
/** A master's reach leaves little ground for knots. These have none of their own, and clues wide enough to make them. */
export const COURTIERS: readonly KindId[] = ['shellback', 'dodger', 'vent'];

export interface Rank {
  name: string;
  hearts: number;
  /** By depth: the knots that it adds. */
  knots: readonly number[];
}

export const RANKS: readonly Rank[] = [
  { name: 'Stray', hearts: 3, knots: [0, 0, 0, 0, 0, 0, 0, 0] },
  { name: 'Tracker', hearts: 3, knots: [0, 1, 0, 1, 1, 0, 0, 0] },
  { name: 'Stalker', hearts: 2, knots: [0, 1, 1, 1, 1, 0, 1, 0] },
  { name: 'Deepwarden', hearts: 2, knots: [0, 1, 1, 1, 2, 1, 1, 1] },
  { name: 'Nightmaster', hearts: 1, knots: [0, 2, 1, 2, 2, 1, 2, 1] },
];

export const SPARE_ARROWS = 2;
