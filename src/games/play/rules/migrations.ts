import type { Migration } from '../../../engine/saves.ts';

/** From revision 2 a win takes the end cave's gems, and the state holds the player's marks, which start as none. */
const marksAndLastGems: Migration = {};

export const MIGRATIONS: readonly Migration[] = [marksAndLastGems];
