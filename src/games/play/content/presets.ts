export interface Size {
  rows: number;
  cols: number;
  /** Passages may leave one edge and come in at the opposite one. */
  wrapped: boolean;
  /** Passages beyond a spanning tree, each of which makes a loop. */
  interconnectivity: number;
  /** The percent of caves with gems, and of all places with arrows. */
  treasure: number;
  /** The number of monsters. */
  difficulty: number;
}

/** What a preset asks of a dungeon, beyond its size and being fair. */
export interface Requirements {
  /** Every way to the end leads through another monster's cave. */
  endIsBarred?: boolean;
  /** The odds of each further arrow in a pile, where it is to start smaller than usual. */
  oddsOfMoreArrows?: number;
  /** Shooting at every smell runs out of arrows. */
  needsRestraint?: boolean;
  /** Care alone runs out too: only deduction saves enough arrows. */
  needsDeduction?: boolean;
  /** The most arrows that the hints may finish with. */
  mostSpareArrows?: number;
}

export interface Preset {
  size: Size;
  requirements: Requirements;
  about: string;
}

export const PRESET_NAMES = ['easy', 'normal', 'hard', 'expert'] as const;

export const PRESETS: Readonly<Record<(typeof PRESET_NAMES)[number], Preset>> = {
  easy: {
    size: { rows: 5, cols: 6, wrapped: true, interconnectivity: 3, treasure: 50, difficulty: 4 },
    requirements: {},
    about: 'A small maze with arrows to spare.',
  },
  normal: {
    size: { rows: 6, cols: 8, wrapped: false, interconnectivity: 4, treasure: 20, difficulty: 8 },
    requirements: { endIsBarred: true, oddsOfMoreArrows: 0.15 },
    about: 'Monsters bar the way, and you must shoot through.',
  },
  hard: {
    size: { rows: 6, cols: 8, wrapped: false, interconnectivity: 4, treasure: 10, difficulty: 8 },
    requirements: { endIsBarred: true, oddsOfMoreArrows: 0, needsRestraint: true, mostSpareArrows: 3 },
    about: 'Arrows are scarce: shoot only when you must.',
  },
  expert: {
    size: { rows: 8, cols: 10, wrapped: false, interconnectivity: 8, treasure: 8, difficulty: 12 },
    requirements: {
      endIsBarred: true,
      oddsOfMoreArrows: 0,
      needsRestraint: true,
      needsDeduction: true,
      mostSpareArrows: 8,
    },
    about: 'A puzzle. Care is not enough: piece the smells together.',
  },
};

/** The numbers of a size, in the order that the command line takes them. */
export const SIZE_NUMBERS = ['rows', 'cols', 'interconnectivity', 'treasure', 'difficulty'] as const;
