// What a game's outline holds in place of what it cannot store.
export const FUNCTION = '\0function';
export const UNKNOWN = '\0unknown';
