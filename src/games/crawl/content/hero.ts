export const HERO = {
  health: 30,
  blow: 5,
  sight: 7,
  /** Kinds of item in the pack. Worn gear and the pouch are apart from it. */
  pack: 10,
  /** What a new depth adds to full health, and the share of full health that it restores. */
  growth: 3,
  rest: 0.4,
} as const;

/** A kill scores the monster's full health, unless it was summoned or split off. */
export const POINTS = { depth: 200, crown: 2000 } as const;

export const CHEAT_NAME = 'maintainer';
