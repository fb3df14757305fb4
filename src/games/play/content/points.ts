export const POINTS = {
  gems: { diamond: 40, ruby: 30, sapphire: 20, emerald: 10 },
  kill: 50,
  win: 500,
  /** Paid on a win, times the share of shots that hit. */
  marksman: 300,
  mauling: -100,
} as const;
