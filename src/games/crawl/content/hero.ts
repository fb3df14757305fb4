export const HERO = {
  blow: 5,
  sight: 7,
  /** Kinds of item in the pack. Worn gear, tools and the pouch are apart from it. */
  pack: 10,
  /** What a new depth adds to full health. */
  growth: 3,
} as const;

/** A kill scores the monster's full health, unless it was summoned or split off. */
export const POINTS = { depth: 200, crown: 2000 } as const;

export const CHEAT_NAME = 'maintainer';
