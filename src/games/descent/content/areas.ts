/** The places round one, itself left out. Every area is mutual: if A is in B's, then B is in A's. */
export type Area =
  /** By the shortest way along passages. */
  | { by: 'steps'; least: number; most: number }
  /** Along a passage, for as far as it runs straight. */
  | { by: 'line'; most: number }
  /** The eight places that touch it on the chart, through rock. */
  | { by: 'ring' }
  /** Its row and its column, through rock. */
  | { by: 'cross' };

/** No area counts more steps than this. */
export const MOST_STEPS = 6;

export const within = (most: number): Area => ({ by: 'steps', least: 1, most });
export const exactly = (steps: number): Area => ({ by: 'steps', least: steps, most: steps });
export const inLine = (most = Infinity): Area => ({ by: 'line', most });
export const NO_AREA = within(0);
