// Step 2 of the solver: suppose a hazard in a cave, or out of it, and look for a few clues that cannot then all be met.
import { applyClue, isBroken, settle, type Clue } from './clues.ts';
import { pin, ruleOut, undecided, withFinding, type Facts, type Finding } from './facts.ts';
import { MOST_KINDS } from '../../content/kinds.ts';
import type { Puzzle } from './evidence.ts';
import { eachOf, firstOf, unionOf, type Caves } from './masks.ts';

/** More than this is no longer a pleasure to hold in the head. */
export const MOST_CLUES = 3;

/** What is proven, by the fewest clues that refute its opposite. */
export interface Refutation extends Finding {
  clues: Clue[];
}

/** A clue that gives nothing now could as well come later, so only those with news are tried next. */
function clash(facts: Facts, clues: readonly Clue[], chosen: Clue[], more: number): Clue[] | undefined {
  let trial = facts.slice();
  for (const clue of clues) {
    const effect = applyClue(trial, clue);
    if (effect === 'none') continue;
    const together = [...chosen, clue];
    if (isBroken(effect) || !settle(trial, together)) return together;
    const deeper = more > 1 ? clash(trial, clues, together, more - 1) : undefined;
    if (deeper) return deeper;
    trial = facts.slice();
  }
  return undefined;
}

/** The opposites of the suppositions that all the clues together refute. Most clash with nothing, and this soon shows it. */
function candidatesIn(facts: Facts, clues: readonly Clue[]): Finding[] {
  const spokenOf = unionOf(clues.map(({ source, caves }) => (source === 'total' ? 0 : caves)));
  const found: Finding[] = [];
  const trial = facts.slice();
  const isRefuted = (slot: number, cave: Caves, isIn: boolean): boolean => {
    for (let at = 0; at < facts.length; at++) trial[at] = facts[at]!;
    (isIn ? pin : ruleOut)(trial, slot, cave);
    return !settle(trial, clues);
  };
  for (let slot = 0; slot < MOST_KINDS; slot++) {
    let untried = undecided(facts, slot);
    while (untried !== 0) {
      const cave = firstOf(untried);
      // Caves that only the totals speak of, and that may hold the same kinds, stand or fall together.
      let alike = untried & ~spokenOf;
      for (let other = 0; other < MOST_KINDS; other++) {
        const open = undecided(facts, other);
        alike &= (open & cave) !== 0 ? open : ~open;
      }
      if ((alike & cave) === 0) alike = cave;
      untried &= ~alike;
      const isIn = isRefuted(slot, cave, true) ? false : isRefuted(slot, cave, false) || undefined;
      if (isIn !== undefined) for (const caves of eachOf(alike)) found.push({ slot, caves, isIn });
    }
  }
  return found;
}

/** All that one supposition proves, from facts that are already settled: with two clues, and then with three as well. */
export function* refutationsByEase({ facts, clues }: Puzzle): Generator<Refutation[]> {
  const live = clues.filter(({ slot, caves }) => (undecided(facts, slot) & caves) !== 0);
  const candidates = candidatesIn(facts, live);
  const clashes: (Clue[] | undefined)[] = [];
  for (let most = 2; most <= MOST_CLUES; most++) {
    yield candidates.flatMap((finding, at) => {
      const clashing = (clashes[at] ??= clash(withFinding(facts, { ...finding, isIn: !finding.isIn }), live, [], most));
      return clashing ? [{ ...finding, clues: clashing }] : [];
    });
  }
}

export function refutationsOf(puzzle: Puzzle, mostClues = MOST_CLUES): Refutation[] {
  let most = 2;
  for (const refutations of refutationsByEase(puzzle)) if (most++ === mostClues) return refutations;
  return [];
}
