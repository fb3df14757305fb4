/** Times are in seconds. */
export const SUN = {
  /** What each try starts with. */
  start: 50,
  /** What one token is worth. */
  token: 25,
  fallsEvery: 10,
  fadesAfter: 12,
} as const;
