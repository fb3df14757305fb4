// A search for a fair dungeon must give up in the end. Its work is counted, never timed, so that a seed gives the same
// dungeon on every machine. The unit is one place walked by a careful player.
import { cellCount, type Shape } from '../../../caves/maze.ts';
import type { Dice } from '../../../engine/dice.ts';
import type { Progress } from '../../../engine/game.ts';
import type { Requirements } from '../content/presets.ts';
import type { Options } from '../rules/view.ts';

export const USUAL_WORK = 25_000_000;
/** A preset's small maps are searched for much longer before it settles for one that is merely fair. */
export const PRESET_WORK = 60_000_000;

export const COSTS = {
  draw: 200,
  placeDrawn: 20,
  /** Working out where one monster can be smelt. It is counted only on large maps. */
  lair: 40,
  carefulPlay: 10,
  placeWalked: 1,
  placeWalkedOnLargeMap: 3,
  placeDeduced: 60,
  placeHinted: 150,
  placeSearchedForPile: 1,
} as const;

/** Above this many places, a map is too large to be played through a thousand times, or drawn again on a whim. */
export const LARGEST_SMALL_MAP = 1000;

export function isLarge(shape: Shape): boolean {
  return cellCount(shape) > LARGEST_SMALL_MAP;
}

export class Budget {
  private readonly limit: number;
  private spent = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  get isSpent(): boolean {
    return this.spent >= this.limit;
  }

  get shareSpent(): number {
    return this.spent / this.limit;
  }

  canAfford(work: number): boolean {
    return this.spent + work < this.limit;
  }

  spend(work: number): void {
    this.spent += work;
  }
}

/** What one search is for, and what it works with. */
export interface Search {
  options: Options;
  requirements: Requirements;
  dice: Dice;
  budget: Budget;
  progress: Progress;
}
