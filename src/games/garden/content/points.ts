export const POINTS = {
  /** For each point of a felled zombie's threat. */
  threat: 10,
  /** Times the number of a level that is won. */
  level: 100,
  /** For each mower that is still ready then. */
  mower: 50,
  /** For each wave that comes on the endless lawn. */
  wave: 50,
  /** Taken off for each failed try, as far as the score goes. */
  failure: 250,
} as const;
