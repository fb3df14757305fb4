export const STARTING_ARROWS = 3;
/** In caves. */
export const LONGEST_SHOT = 5;
export const HITS_TO_KILL = 2;
/** The odds that a wounded monster eats whoever walks in. A healthy one always does. */
export const ODDS_WOUNDED_EATS = 0.5;
/** The most arrows in one place, and the most gems. */
export const LARGEST_PILE = 10;
/** The fewest steps from the start to the end. */
export const LEAST_JOURNEY = 5;
export const LONGEST_SIDE = 500;
