// Step 1 of the solver: all that follows from each clue by itself.
import type { Cell } from '../../../../caves/maze.ts';
import { certain, pin, ruleOut, undecided, type Facts } from './facts.ts';
import { eachOf, sizeOf, type Caves } from './masks.ts';

/** Bounds on how many of one kind lie in some caves. */
export interface Clue {
  source: 'place' | 'total' | 'pair';
  /** Where it is read, for one that has a place. */
  place: Cell;
  reading: number;
  slot: number;
  caves: Caves;
  /** Those of the caves that count twice. */
  doubled: Caves;
  least: number;
  most: number;
  /** For a pair, in place of the bounds: the caves at the right distance from one. */
  partnersOf: ((cave: Caves) => Caves) | undefined;
}

export type Effect = 'none' | 'news' | 'too-many' | 'too-few';

export const isBroken = (effect: Effect): boolean => effect === 'too-many' || effect === 'too-few';

function applyPair(facts: Facts, slot: number, partnersOf: (cave: Caves) => Caves): Effect {
  let allowed = ~0;
  for (const cave of eachOf(certain(facts, slot))) allowed &= cave | partnersOf(cave);
  if ((certain(facts, slot) & ~allowed) !== 0) return 'too-many';
  if ((undecided(facts, slot) & ~allowed) === 0) return 'none';
  ruleOut(facts, slot, ~allowed);
  return 'news';
}

/**
 * A cave is out if one more there would pass the upper bound, and in if the rest could not reach the lower one without
 * it. The facts change only when the effect is news.
 */
export function applyClue(facts: Facts, clue: Clue): Effect {
  const { slot, caves, doubled, least, most, partnersOf } = clue;
  if (partnersOf) return applyPair(facts, slot, partnersOf);
  const found = certain(facts, slot) & caves;
  const open = undecided(facts, slot) & caves;
  const weight = sizeOf(found) + sizeOf(found & doubled);
  const room = most - weight;
  const slack = weight + sizeOf(open) + sizeOf(open & doubled) - least;
  if (room < 0) return 'too-many';
  if (slack < 0) return 'too-few';

  const out = room === 0 ? open : room === 1 ? open & doubled : 0;
  const needed = slack === 0 ? open : slack === 1 ? open & doubled : 0;
  if (out !== 0) ruleOut(facts, slot, out);
  else if (needed !== 0) pin(facts, slot, needed);
  else return 'none';
  return 'news';
}

/** Applies clues until none has more to give. False when one of them cannot be met. */
export function settle(facts: Facts, clues: readonly Clue[]): boolean {
  // It goes round the list, and stops after a whole round with no news.
  for (let at = 0, quiet = 0; quiet < clues.length; at = at + 1 === clues.length ? 0 : at + 1) {
    const effect = applyClue(facts, clues[at]!);
    if (isBroken(effect)) return false;
    quiet = effect === 'none' ? quiet + 1 : 0;
  }
  return true;
}
