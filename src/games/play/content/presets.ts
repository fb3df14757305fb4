export const GEMS = ['diamond', 'ruby', 'sapphire', 'emerald'] as const;
export type Gem = (typeof GEMS)[number];
export type Treasure = Record<Gem, number>;

export const ITEMS = [...GEMS, 'arrow'] as const;
export type Item = (typeof ITEMS)[number];

export const PLURALS: Readonly<Record<Item, string>> = {
  diamond: 'diamonds',
  ruby: 'rubies',
  sapphire: 'sapphires',
  emerald: 'emeralds',
  arrow: 'arrows',
};

export const STARTING_ARROWS = 3;
export const LONGEST_SHOT = 5;
export const LARGEST_PILE = 10;
export const LEAST_JOURNEY = 5;
export const LONGEST_SIDE = 500;

export const POINTS = {
  gems: { diamond: 40, ruby: 30, sapphire: 20, emerald: 10 },
  kill: 50,
  win: 500,
  /** Paid on a win, times the share of shots that hit. */
  marksman: 300,
  mauling: -100,
} as const;

export interface Size {
  rows: number;
  cols: number;
  wrapped: boolean;
  interconnectivity: number;
  treasure: number;
  difficulty: number;
}

/** What a preset asks of a draw, beyond its numbers. */
export interface Temper {
  /** Every way to the end leads through another monster's cave. */
  barred?: boolean;
  /** The odds of each further arrow in a pile, where it is to start smaller than usual. */
  oddsOfMore?: number;
  /** Shooting at every smell must fail. */
  scarce?: boolean;
  /** The most arrows that the hints may finish with. */
  mostSpare?: number;
  /** Care alone must fail: only deduction saves enough arrows. */
  puzzle?: boolean;
}

export const PRESET_NAMES = ['easy', 'normal', 'hard', 'expert'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS: Readonly<Record<PresetName, { size: Size; temper: Temper; about: string }>> = {
  easy: {
    size: { rows: 5, cols: 6, wrapped: true, interconnectivity: 3, treasure: 50, difficulty: 4 },
    temper: {},
    about: 'A small maze with arrows to spare.',
  },
  normal: {
    size: { rows: 6, cols: 8, wrapped: false, interconnectivity: 4, treasure: 20, difficulty: 8 },
    temper: { barred: true, oddsOfMore: 0.15 },
    about: 'Monsters bar the way, and you must shoot through.',
  },
  hard: {
    size: { rows: 6, cols: 8, wrapped: false, interconnectivity: 4, treasure: 10, difficulty: 8 },
    temper: { barred: true, oddsOfMore: 0, scarce: true, mostSpare: 3 },
    about: 'Arrows are scarce: shoot only when you must.',
  },
  expert: {
    size: { rows: 8, cols: 10, wrapped: false, interconnectivity: 8, treasure: 8, difficulty: 12 },
    temper: { barred: true, oddsOfMore: 0, scarce: true, puzzle: true, mostSpare: 8 },
    about: 'A puzzle. Care is not enough: piece the smells together.',
  },
};

export function noTreasure(): Treasure {
  return { diamond: 0, ruby: 0, sapphire: 0, emerald: 0 };
}

export function gemCount(treasure: Treasure): number {
  return treasure.diamond + treasure.ruby + treasure.sapphire + treasure.emerald;
}
