// The dull strategy: follow one clue at a time, and guess when stuck. It guesses as well as one clue allows.
import { directionOf, type Cell } from '../../../src/caves/maze.ts';
import { lowest, sumOf } from '../../../src/engine/numbers.ts';
import { movesTo } from '../../../src/games/descent/bot/walks.ts';
import { KINDS } from '../../../src/games/descent/content/kinds.ts';
import type { RelicId } from '../../../src/games/descent/content/relics.ts';
import { purchaseRefusal } from '../../../src/games/descent/rules/commands.ts';
import { settle } from '../../../src/games/descent/rules/queries/clues.ts';
import { puzzleOf, type Puzzle } from '../../../src/games/descent/rules/queries/evidence.ts';
import { certain, undecided, withFinding } from '../../../src/games/descent/rules/queries/facts.ts';
import { usesLeft } from '../../../src/games/descent/rules/queries/kit.ts';
import { sizeOf } from '../../../src/games/descent/rules/queries/masks.ts';
import { openingsOf, type Quarry } from '../../../src/games/descent/rules/queries/openings.ts';
import { frontierOf, groundOf, nameOf, treasuresOf } from '../../../src/games/descent/rules/queries/places.ts';
import { evidenceOf, standingOf } from '../../../src/games/descent/rules/queries/sketch.ts';
import type { View } from '../../../src/games/descent/rules/view.ts';

/** What saves most guesses comes first. It keeps its gems sooner than buy anything else. */
const WANTED: readonly RelicId[] = [
  ...(['lantern', 'horn', 'heart', 'oil', 'lens', 'salve', 'knife', 'moth', 'quiver'] as const),
  ...(['rope', 'plumb', 'chalk', 'flare', 'whistle', 'nose', 'mask', 'string', 'broadhead'] as const),
];

export interface Habits {
  /** Hard ways pay for more relics. */
  way: 1 | 2;
  /** It buys only from so many at the head of its list, and saves up otherwise. */
  choosiness: number;
}

/** The odds that the most telling clue gives a kind of being in a cave. */
function odds({ facts, clues }: Puzzle, slot: number, bit: number): number {
  if ((certain(facts, slot) & bit) !== 0) return 1;
  if ((undecided(facts, slot) & bit) === 0) return 0;
  const shares = clues
    .filter((clue) => clue.slot === slot && clue.source !== 'pair' && (clue.caves & bit) !== 0)
    .map(({ caves, doubled, least }) => {
      const [found, open] = [certain(facts, slot) & caves, undecided(facts, slot) & caves];
      return (least - sizeOf(found) - sizeOf(found & doubled)) / (sizeOf(open) + sizeOf(open & doubled));
    });
  return Math.max(0.05, ...shares);
}

function spareArrows({ arrows, floor }: View): number {
  const needed = sumOf(floor.kinds, (kind) => (KINDS[kind].death?.hits ?? 0) * floor.left[floor.kinds.indexOf(kind)]!);
  return arrows - needed + Object.values(floor.wounds).flat().length;
}

const walkTo = ({ floor }: View, goal: Cell) => movesTo(floor, (cell) => cell === goal)!;

function shootAt(view: View, { shots: [shot] }: Quarry): string[] {
  return [...walkTo(view, shot!.from), `shoot ${directionOf(shot!.aim)} ${shot!.distance}`];
}

function guess(view: View, puzzle: Puzzle): string[] {
  const { floor } = view;
  const { chart, fields } = groundOf(floor);
  const oddsOf = (slot: number, cave: Cell) => odds(puzzle, slot, chart.bits[cave]!);
  const slots = fields.map((_, slot) => slot);
  const threats = (cell: Cell) =>
    slots.flatMap((slot) => chart.cellsOf(fields[slot]!.threats[cell]!).map((cave) => ({ slot, cave })));
  const risk = (cell: Cell) => 1 - threats(cell).reduce((safe, { slot, cave }) => safe * (1 - oddsOf(slot, cave)), 1);
  const step = lowest(frontierOf(floor), risk)!;
  const doubts = frontierOf(floor)
    .filter((cell) => risk(cell) < 1)
    .flatMap(threats)
    .filter(({ slot, cave }) => (undecided(puzzle.facts, slot) & chart.bits[cave]!) !== 0);
  const doubt = lowest(doubts, ({ slot, cave }) => Math.abs(oddsOf(slot, cave) - 0.5));
  if (usesLeft(view, 'horn') > 0) return ['use horn'];
  if (doubt && usesLeft(view, 'lantern') > 0) return [`use lantern ${nameOf(floor.maze, doubt.cave)}`];

  const probes = slots.flatMap((slot) => {
    const supposed = withFinding(puzzle.facts, { slot, caves: undecided(puzzle.facts, slot), isIn: true });
    return openingsOf(standingOf(view), supposed).quarries.filter((quarry) => quarry.slot === slot);
  });
  const probe = lowest(probes, ({ slot, cave }) => -oddsOf(slot, cave));
  // A miss costs a spare arrow, and with none left it will cost a heart in the end.
  const isCheaper =
    probe && (spareArrows(view) > 0 ? risk(step) > 0.15 : 1 - oddsOf(probe.slot, probe.cave) < risk(step));
  return isCheaper ? shootAt(view, probe) : walkTo(view, step);
}

function atTheStairs(view: View, { way, choosiness }: Habits): string[] {
  const relic = WANTED.slice(0, choosiness).find((one) => !purchaseRefusal(view, one));
  return [...(relic ? [`buy ${relic}`] : []), `descend ${view.stairs ? way : 1}`];
}

/** Its next few commands. It never guesses for gems. */
export function guesser(view: View, habits: Habits): string[] {
  const { floor } = view;
  const puzzle = puzzleOf(evidenceOf(view));
  settle(puzzle.facts, puzzle.clues);
  const { steps, quarries } = openingsOf(standingOf(view), puzzle.facts);
  if (floor.isCleared && (steps.length === 0 || treasuresOf(floor).length === 0)) return atTheStairs(view, habits);
  if (steps.length > 0) return walkTo(view, steps[0]!);
  return quarries.length > 0 ? shootAt(view, quarries[0]!) : guess(view, puzzle);
}
