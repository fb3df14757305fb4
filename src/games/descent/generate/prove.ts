// Proving a floor. The solver starts afresh from the evidence at every turn, and may use one supposition at most. What that
// allows only grows as a player learns more, so a floor that it clears can be cleared in any order and after any mistake,
// and there is always a hint that needs no earlier one.
import { settle } from '../rules/queries/clues.ts';
import { puzzleOf, type Puzzle } from '../rules/queries/evidence.ts';
import { undecided, withFinding, type Facts, type Finding } from '../rules/queries/facts.ts';
import { refutationsByEase, type Refutation } from '../rules/queries/knots.ts';
import { hasAny, openingsOf, type Openings } from '../rules/queries/openings.ts';
import type { Hunt } from './hunt.ts';

function openingsWith(hunt: Hunt, { facts, clues }: Puzzle, findings: readonly Finding[]): Openings {
  let more: Facts = facts;
  for (const finding of findings) {
    if ((undecided(more, finding.slot) & finding.caves) !== 0) more = withFinding(more, finding);
  }
  if (more !== facts) settle(more, clues);
  return openingsOf(hunt, more);
}

/** A search for refutations takes about as long as so many plain turns. */
const SEARCH_WORK = 3;

export interface Proof {
  /** The number of clues in each. */
  knots: number[];
  work: number;
}

/** The refutations that open something with the fewest clues, and what each opens. */
function easiestWaysOn(hunt: Hunt, puzzle: Puzzle): [Refutation, Openings][] {
  for (const refutations of refutationsByEase(puzzle)) {
    const ways = refutations
      .map((refutation): [Refutation, Openings] => [refutation, openingsWith(hunt, puzzle, [refutation])])
      .filter(([, openings]) => hasAny(openings));
    if (ways.length > 0) return ways;
  }
  return [];
}

function playWhile(goesOn: () => boolean, hunt: Hunt): Proof {
  const remembered: Finding[] = [];
  const knots: number[] = [];
  let work = 0;
  while (goesOn()) {
    const puzzle = puzzleOf(hunt.evidence);
    settle(puzzle.facts, puzzle.clues);
    work++;
    if (hunt.advance(puzzle.facts)) continue;

    const ways = easiestWaysOn(hunt, puzzle);
    work += SEARCH_WORK;
    if (ways.length === 0) break;
    if (!hasAny(openingsWith(hunt, puzzle, remembered))) knots.push(ways[0]![0].clues.length);
    for (const [refutation, openings] of ways) {
      remembered.push(refutation);
      hunt.take(openings);
    }
  }
  return { knots, work };
}

/**
 * Plays a hunt until the last kill, or for as long as anything can be proved, and gives the knots on the way.
 * They are counted for a player who undoes a knot in all of the easiest ways at once, and forgets none of them. One who
 * takes a single way mostly meets more.
 */
export function prove(hunt: Hunt): Proof {
  return playWhile(() => hunt.beastsLeft > 0, hunt);
}

/** Goes on over a cleared floor, as far as can be proved safe. It gives the work that this took. */
export function wander(hunt: Hunt): number {
  return playWhile(() => true, hunt).work;
}
