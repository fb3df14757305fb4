// A knot is worth undoing only if a guess would go wrong there. Left to chance most guesses are lucky, since most caves are
// empty, so the climb asks for floors on which what looks best by any one clue is wrong.
import type { Cell } from '../../../caves/maze.ts';
import { sumOf } from '../../../engine/numbers.ts';
import type { VowId } from '../content/vows.ts';
import { settle } from '../rules/queries/clues.ts';
import { puzzleOf, type Puzzle } from '../rules/queries/evidence.ts';
import { certain, undecided, withFinding } from '../rules/queries/facts.ts';
import type { Ground } from '../rules/queries/fields.ts';
import { eachOf, sizeOf, type Caves } from '../rules/queries/masks.ts';
import { openingsOf } from '../rules/queries/openings.ts';
import { Hunt, type Layout } from './hunt.ts';

/** How much worse odds a gambler takes with an arrow than with a step: one has no arrow to spare, and one has. */
const LEANINGS = [0, 0.35];

/** How likely the loudest clue makes it that a cave holds a kind. */
function seemingOdds({ facts, clues }: Puzzle, slot: number, cave: Caves): number {
  if ((undecided(facts, slot) & cave) === 0) return (certain(facts, slot) & cave) !== 0 ? 1 : 0;
  let odds = 0;
  for (const { slot: own, caves, doubled, least, partnersOf } of clues) {
    if (own !== slot || partnersOf || (caves & cave) === 0) continue;
    const weigh = (some: Caves): number => sizeOf(some & caves) + sizeOf(some & doubled);
    odds = Math.max(odds, (least - weigh(certain(facts, slot))) / weigh(undecided(facts, slot)));
  }
  return odds;
}

/** Odds within so much of the best look as good. */
const NEAR = 0.05;

interface Gamble {
  /** How likely it looks to come off. */
  hope: number;
  fails: boolean;
  take(): void;
}

function stepInto(hunt: Hunt, puzzle: Puzzle, cell: Cell): Gamble {
  const threats = hunt.ground.fields.map((field) => field.threats[cell]!);
  let hope = 1;
  threats.forEach((caves, slot) => eachOf(caves).forEach((cave) => (hope *= 1 - seemingOdds(puzzle, slot, cave))));
  const fails = threats.some((caves, slot) => (caves & hunt.living[slot]!) !== 0);
  const take = (): void =>
    fails ? threats.forEach((caves, slot) => hunt.learn(slot, caves)) : hunt.take({ steps: [cell], quarries: [] });
  return { hope, fails, take };
}

function shotsInDoubt(hunt: Hunt, puzzle: Puzzle, slot: number, leaning: number): Gamble[] {
  const supposed = withFinding(puzzle.facts, { slot, caves: undecided(puzzle.facts, slot), isIn: true });
  return openingsOf(hunt, supposed).quarries.map(({ cave }) => {
    const bit = hunt.ground.chart.bits[cave]!;
    const fails = (hunt.living[slot]! & bit) === 0;
    return { hope: seemingOdds(puzzle, slot, bit) + leaning, fails, take: () => hunt.learn(slot, bit) };
  });
}

/** The mistakes, up to `most`, of a player who follows one clue at a time on a proved floor and gambles at each knot. */
function stumblesOn(hunt: Hunt, leaning: number, most: number): number {
  let stumbles = 0;
  while (hunt.beastsLeft > 0 && stumbles < most) {
    const puzzle = puzzleOf(hunt.evidence);
    settle(puzzle.facts, puzzle.clues);
    if (hunt.advance(puzzle.facts)) continue;
    const gambles = [
      ...hunt.frontier.map((cell) => stepInto(hunt, puzzle, cell)).filter(({ hope }) => hope > 0),
      ...hunt.living.flatMap((_, slot) => shotsInDoubt(hunt, puzzle, slot, leaning)),
    ];
    // Even odds are common, and no floor should get by on how one gambler happens to break ties.
    const best = Math.max(...gambles.map(({ hope }) => hope));
    const tempting = gambles.filter(({ hope }) => hope > best - NEAR);
    stumbles += tempting.filter(({ fails }) => fails).length / tempting.length;
    (tempting.find(({ fails }) => !fails) ?? tempting[0]!).take();
  }
  return Math.min(stumbles, most);
}

/** How far a proved floor is from tripping each gambler once for each of its knots and once more, from 0 to 1. */
export function tamenessOf(ground: Ground, layout: Layout, vows: readonly VowId[], knots: number): number {
  if (knots === 0) return 0;
  const wanted = knots + 1;
  const stumbles = sumOf(LEANINGS, (leaning) => stumblesOn(new Hunt(ground, layout, vows), leaning, wanted));
  return 1 - stumbles / (LEANINGS.length * wanted);
}
