import type { PlantKind } from './plants.ts';

export const TWIST_KINDS = ['ready-made', 'flood', 'stones', 'night', 'fog', 'no-mowers'] as const;
export type TwistKind = (typeof TWIST_KINDS)[number];

/** What makes one level another question than the last. */
export interface Twist {
  /** In lower case, for titles. */
  name: string;
  /** One line of the log at 80x24. */
  rule: string;
  /** The first level that can have it. */
  from: number;
  /** Times the threat of each wave, so that no draw is much harder than another. */
  threat: number;
  /** Added to what a try starts with. */
  sun?: number;
  /** No sun falls, and sun-makers keep their night hours. */
  isDark?: true;
  /** The first column that fog covers. */
  fogFrom?: number;
  /** One row is under water. */
  floods?: true;
  /** So many squares hold a stone. */
  stones?: number;
  /** One of the ready-made gardens is growing. */
  isPlanted?: true;
  lacksMowers?: true;
}

export const TWISTS: Readonly<Record<TwistKind, Twist>> = {
  'ready-made': {
    name: 'ready-made',
    rule: 'Ready-made: a garden grows here, and draws a crowd.',
    from: 2,
    threat: 1.35,
    isPlanted: true,
  },
  flood: { name: 'flood', rule: 'Flood: nothing grows or walks in one row.', from: 2, threat: 1, floods: true },
  stones: { name: 'stones', rule: 'Stones: nothing grows where they lie.', from: 2, threat: 0.86, stones: 7 },
  night: {
    name: 'night',
    rule: 'Night: no sun falls, but you start with 100 more.',
    from: 2,
    threat: 0.92,
    sun: 100,
    isDark: true,
  },
  fog: {
    name: 'fog',
    rule: 'Fog stops sight and shots. Plant up to it to clear it.',
    from: 3,
    threat: 0.85,
    fogFrom: 6,
  },
  'no-mowers': {
    name: 'no mowers',
    rule: 'No mowers: they were sold, for 200 sun.',
    from: 5,
    threat: 0.92,
    sun: 200,
    lacksMowers: true,
  },
};

/** Stones lie no further from the house than this column, since further out they would be in nobody's way. */
export const LAST_STONY_COL = 5;

/** Plants in one column, in so many rows chosen by chance. */
export interface Bed {
  kind: PlantKind;
  col: number;
  rows: number;
}

/** Each has its flaw. A level draws from those whose plants it has unlocked. */
export const READY_MADE: readonly (readonly Bed[])[] = [
  // Rich, but in harm's way.
  [{ kind: 'sun-maker', col: 6, rows: 4 }],
  // Armed, but only here and there.
  [
    { kind: 'shooter', col: 0, rows: 2 },
    { kind: 'shooter', col: 5, rows: 1 },
  ],
  // Safe for a while, with nothing that bites.
  [
    { kind: 'wall', col: 7, rows: 5 },
    { kind: 'sun-maker', col: 3, rows: 1 },
  ],
  [
    { kind: 'mine', col: 4, rows: 3 },
    { kind: 'mine', col: 7, rows: 3 },
    { kind: 'sun-maker', col: 2, rows: 1 },
  ],
  [
    { kind: 'thorns', col: 7, rows: 3 },
    { kind: 'wall', col: 6, rows: 2 },
  ],
  [
    { kind: 'devourer', col: 3, rows: 2 },
    { kind: 'slowing-shooter', col: 1, rows: 1 },
  ],
];
