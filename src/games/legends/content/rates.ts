/** Shares and rates of the rules. */
export const RATES = {
  /** The share of health and mana that a step or a round gives back. */
  recovery: 0.1,
  /** The share of a monster's stat that a spell takes away. */
  sideEffect: 0.2,
  /** The share of a blow that gets past a guard. */
  guard: 0.5,
  fleeGold: 0.25,
  fleeHealth: 0.2,
  goldPerLevel: 100,
  /** Times the gold, in a lair or for a champion. */
  hoard: 2,
  healthPerLevel: 100,
  experiencePerLevel: 10,
  manaGrowth: 1.1,
  talentGrowth: 1.05,
  favouredGrowth: 1.1,
  /** The share by which monsters' health and damage compound for each level past the last champion's. */
  veterans: { vigour: 0.1, ferocity: 0.03 },
  /** The levels of monster over which a land grows to its full strength, counting the last champion's. */
  phasingIn: 3,
  /** Monsters hit a tenth harder for each round after this one, so that no battle lasts for ever. */
  patience: 10,
} as const;

export const POINTS = { level: 50, lair: 100, champion: 1000, haste: 3000, round: 10 } as const;
