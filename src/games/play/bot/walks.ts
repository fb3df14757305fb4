import { directionOf, type Cell } from '../../../caves/maze.ts';
import type { Stride } from '../../../engine/controls.ts';
import type { Solver } from '../rules/queries/solver.ts';
import { safeRoute, type Purpose } from '../rules/queries/trips.ts';
import type { View } from '../rules/view.ts';

/** What is the player's own to decide. */
const STOPS: Partial<Record<Purpose, string>> = {
  leave: 'All safe ground is explored. Enter the daylight when you are ready to win.',
  shoot: 'No ground is proven safe now. Every way on needs an arrow.',
  gamble: 'No ground is proven safe, and you have no arrows. Any way on is a gamble.',
};

/** The solver's next move for as long as it is a safe and free one. */
export function explore(solver: Solver, view: View): Stride {
  const { purpose, command, target } = solver.plan(view);
  const stop = STOPS[purpose];
  if (stop) return { stop };
  const by = solver.reasonerFor(view).proofOf(target)?.by;
  // These two piece smells together, which is thinking done for the player.
  return { command, isHint: by === 'accounted' || by === 'clash' };
}

/** A walk over safe ground to a place, if there is one. */
export function walkTo(solver: Solver, view: View, goal: Cell): (() => Stride) | undefined {
  const reasoner = solver.reasonerFor(view);
  const steps = safeRoute(view, reasoner, (cell) => cell === goal)?.directions;
  if (!steps) return undefined;
  // The last step into the unknown, into a monster or out of the dungeon is the player's own to take.
  const isSure = goal in view.places && reasoner.isSafe(goal);
  if (!isSure) steps.pop();
  const stop = isSure ? '' : 'You stop next door. The last step is yours.';
  return () => {
    const way = steps.shift();
    return way === undefined ? { stop } : { command: `move ${directionOf(way)}` };
  };
}
