/** How a careful player goes about it. */
export interface PlayStyle {
  /** Knows that no smell clears two steps, not just one. */
  seesTwoSteps: boolean;
  /** Goes back to smell around each kill. */
  smellsAgain: boolean;
  /** Shoots through every new exit wherever there is any smell, even one that is known to be safe. */
  shootsAtEverySmell: boolean;
}

export const DULLEST: PlayStyle = { seesTwoSteps: false, smellsAgain: false, shootsAtEverySmell: false };
export const SHARPEST: PlayStyle = { seesTwoSteps: true, smellsAgain: true, shootsAtEverySmell: false };

/** Careful players differ in how much they notice, and a dungeon must be fair to all of them. */
export const CAREFUL_STYLES: readonly PlayStyle[] = [
  DULLEST,
  { seesTwoSteps: true, smellsAgain: false, shootsAtEverySmell: false },
  { seesTwoSteps: false, smellsAgain: true, shootsAtEverySmell: false },
  SHARPEST,
];

export const RECKLESS_STYLES: readonly PlayStyle[] = [
  { seesTwoSteps: false, smellsAgain: false, shootsAtEverySmell: true },
  { seesTwoSteps: true, smellsAgain: true, shootsAtEverySmell: true },
];
