import type { BreedId } from './breeds.ts';
import type { Find } from './themes.ts';

/** What a depth has whatever its theme. */
export interface Depth {
  width: number;
  height: number;
  /** Monsters outside vaults. A pack counts as one. */
  monsters: number;
  /** How many of those are elites. */
  elites: number;
  /** Met on the way to the stairs in every run. */
  staples: BreedId[];
  vaults: number;
  /** The way on lies behind a locked door. */
  gated?: true;
  stall?: true;
  traps: number;
  /** Turns until the bell first tolls. */
  time: number;
  /** What the bell calls up. */
  hunter: BreedId;
  finds: Find[];
}

// prettier-ignore
export const DEPTHS: readonly Depth[] = [
  { width: 34, height: 22, monsters: 8, elites: 0, staples: ['toadstool', 'skeleton'], vaults: 1, traps: 2,
    time: 260, hunter: 'drowned', finds: ['any weapon', 'any armour', 'any tool'] },
  { width: 36, height: 23, monsters: 11, elites: 1, staples: ['imp', 'skeleton'], vaults: 1, traps: 3,
    time: 240, hunter: 'drowned', finds: ['any bow', 'strength'] },
  { width: 41, height: 25, monsters: 12, elites: 1, staples: ['ghost', 'imp'], vaults: 2, traps: 4, gated: true, stall: true,
    time: 300, hunter: 'drowned', finds: ['any weapon'] },
  { width: 42, height: 26, monsters: 10, elites: 0, staples: ['ghost'], vaults: 1, traps: 4, gated: true,
    time: 280, hunter: 'drowned', finds: ['any armour', 'strength'] },
  { width: 42, height: 25, monsters: 13, elites: 1, staples: [], vaults: 2, traps: 5, stall: true,
    time: 260, hunter: 'bellringer', finds: ['any charm'] },
  { width: 43, height: 26, monsters: 13, elites: 1, staples: [], vaults: 2, traps: 5, gated: true,
    time: 300, hunter: 'bellringer', finds: ['any armour', 'strength'] },
  { width: 44, height: 27, monsters: 14, elites: 2, staples: [], vaults: 2, traps: 5, stall: true,
    time: 260, hunter: 'bellringer', finds: ['any weapon'] },
  { width: 84, height: 51, monsters: 32, elites: 2, staples: [], vaults: 3, traps: 12, gated: true,
    time: 400, hunter: 'bellringer', finds: ['healing', 'healing'] },
];

/** Found at every depth. */
export const SUPPLIES = { food: 1, magic: 1, thrown: 1, arrows: 1, gold: 2, fountains: 1 } as const;

/** The share of the monsters and of the items that one run draws on, and how many kinds of monster one depth has. */
export const VARIETY = { breeds: 0.75, items: 0.7, kinds: 6 } as const;

/**
 * Once its time is up the bell tolls again every so many turns. It is heard to stir so many turns before the first.
 * With a guardian in sight, only one turn in so many counts.
 */
export const BELL = { every: 35, warning: 40, slowed: 4 } as const;

/** Within these many steps of the guardian, walls or no walls. Both lie beyond sight. */
export const SMELL = { faint: 30, strong: 16 } as const;
