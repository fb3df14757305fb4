import { cellCount, type Cell } from '../../../caves/maze.ts';
import type { Bot } from '../../../engine/game.ts';
import { Lairs } from '../rules/queries/lairs.ts';
import { Solver } from '../rules/queries/solver.ts';
import type { Options, View } from '../rules/view.ts';
import { byBearing, byLetter } from '../text/names.ts';
import { hintMarks } from './hint-marks.ts';
import { reasonFor } from './reasons.ts';

/** The solver's next move, with its reason in words. */
export function bot(): Bot<View> {
  const solver = new Solver();
  return {
    advise(view) {
      const plan = solver.plan(view);
      const reasoner = solver.reasonerFor(view);
      const grounds = { view, plan, howls: reasoner.howls, lairs: new Lairs(view, reasoner) };
      const named: Cell[] = [];
      const whyShown = reasonFor(grounds, byLetter(view, named));
      const marks = hintMarks(view, grounds.lairs, named);
      return { command: plan.command, why: reasonFor(grounds, byBearing(view)), whyShown, marks };
    },
  };
}

/** Far more than the hints take, with all their walking back. */
const STALLED_AFTER = { steps: 20_000, stepsPerPlace: 100 };

export function stepLimit(options: Options): number {
  return STALLED_AFTER.steps + STALLED_AFTER.stepsPerPlace * cellCount(options);
}
