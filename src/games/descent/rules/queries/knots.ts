// Step 2 of the solver: suppose a hazard in a cave, or out of it, and look for a few clues that cannot then all be met.
import { applyClue, isBroken, settle, type Clue } from './clues.ts';
import { undecided, withFinding, type Facts, type Finding } from './facts.ts';
import { MOST_KINDS } from '../../content/kinds.ts';
import type { Puzzle } from './evidence.ts';
import { eachOf } from './masks.ts';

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

function refute(facts: Facts, clues: readonly Clue[], supposed: Finding, mostClues: number): Clue[] | undefined {
  // Most suppositions clash with nothing, which all the clues at once show far sooner than a search.
  if (settle(withFinding(facts, supposed), clues)) return undefined;
  const start = withFinding(facts, supposed);
  for (let most = 2; most <= mostClues; most++) {
    const found = clash(start, clues, [], most);
    if (found) return found;
  }
  return undefined;
}

/** All that one supposition proves, from facts that are already settled. */
export function refutationsOf({ facts, clues }: Puzzle, mostClues = MOST_CLUES): Refutation[] {
  const live = clues.filter(({ slot, caves }) => (undecided(facts, slot) & caves) !== 0);
  const found: Refutation[] = [];
  for (let slot = 0; slot < MOST_KINDS; slot++) {
    for (const caves of eachOf(undecided(facts, slot))) {
      for (const isIn of [false, true]) {
        const clashing = refute(facts, live, { slot, caves, isIn: !isIn }, mostClues);
        if (!clashing) continue;
        found.push({ slot, caves, isIn, clues: clashing });
        break;
      }
    }
  }
  return found;
}
