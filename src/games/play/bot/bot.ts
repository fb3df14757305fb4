import { cellCount } from '../../../caves/maze.ts';
import type { Bot } from '../../../engine/game.ts';
import { Solver } from '../rules/queries/solver.ts';
import type { Options, View } from '../rules/view.ts';
import { hintMarks } from './hint-marks.ts';
import { reasonFor } from './reasons.ts';

/** The solver's next move, with its reason in words. */
export function bot(): Bot<View> {
  const solver = new Solver();
  return {
    advise(view) {
      const plan = solver.plan(view);
      const reasoner = solver.reasonerFor(view);
      const why = reasonFor(view, reasoner, plan);
      return { command: plan.command, why, marks: hintMarks(view, reasoner, plan.target) };
    },
  };
}

/** Far more than the hints take, with all their walking back. */
const STALLED_AFTER = { steps: 20_000, stepsPerPlace: 100 };

export function stepLimit(options: Options): number {
  return STALLED_AFTER.steps + STALLED_AFTER.stepsPerPlace * cellCount(options);
}
