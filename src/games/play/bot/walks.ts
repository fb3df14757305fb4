import { NOWHERE, beside, cellCount, directionOf, opens, type Cell, type Way } from '../../../caves/maze.ts';
import type { Stride } from '../../../engine/controls.ts';
import { nearest, type Ways } from '../../../grid/search.ts';
import { count } from '../../../strings/prose.ts';
import { holdsAnything } from '../rules/queries/loot.ts';
import { here, holdsLivingMonster, isPlainlySafe } from '../rules/queries/places.ts';
import type { Solver } from '../rules/queries/solver.ts';
import { noteAt, tracesOf } from '../rules/queries/traces.ts';
import type { Purpose } from '../rules/queries/trips.ts';
import type { View } from '../rules/view.ts';

/** What is the player's own to decide. */
const STOPS: Partial<Record<Purpose, string>> = {
  leave: 'All safe ground is explored. Enter the daylight when you are ready to win.',
  shoot: 'No ground is proven safe now. Every way on needs an arrow.',
  gamble: 'No ground is proven safe, and you have no arrows. Any way on is a gamble.',
};

/** The solver's next move for as long as it is a safe and free one. */
export function exploreProven(solver: Solver, view: View): Stride {
  const { purpose, command, target } = solver.plan(view);
  const stop = STOPS[purpose];
  if (stop) return { stop };
  const by = solver.reasonerFor(view).proofOf(target)?.by;
  // These two piece smells together, which is thinking done for the player.
  return { command, isHint: by === 'accounted' || by === 'clash' };
}

/** The shortest way to a goal other than here, over visited ground where no living monster was seen. */
export function routeTo(view: View, isGoal: (cell: Cell) => boolean): { goal: Cell; directions: Way[] } | undefined {
  const { options, places, at } = view;
  const ways: Ways = (cell, way) => {
    const place = places[cell];
    const canLeave = place && opens(place.exits, way) && (cell === at || !holdsLivingMonster(place));
    return canLeave ? beside(options, cell, way) : NOWHERE;
  };
  return nearest(cellCount(options), at, ways, (cell) => cell !== at && isGoal(cell));
}

/** The step into a doubt, into a monster or out of the dungeon is the player's own to take. */
function mayWalkInto(view: View, cell: Cell): boolean {
  const place = view.places[cell];
  if (place) return !holdsLivingMonster(place);
  return cell !== view.daylight && view.marks[cell] !== 'monster' && isPlainlySafe(view, cell);
}

function whyPlainEnds(view: View): string {
  if (view.daylight !== null) return 'Nothing more is clear at a glance. Enter the daylight when you are ready to win.';
  const left = count(tracesOf(view).frontier.size, 'way');
  return `Nothing more is clear at a glance: ${left} on to think about.`;
}

/** Walks and loots what one glance clears. It makes no deduction, and does not even go back to smell again. */
export function explorePlain(): (view: View) => Stride {
  let steps: Way[] = [];
  return (view) => {
    if (holdsAnything(here(view))) return { command: 'take all' };
    const isWorthIt = (cell: Cell): boolean => !view.places[cell] || holdsAnything(view.places[cell]);
    if (steps.length === 0)
      steps = routeTo(view, (cell) => isWorthIt(cell) && mayWalkInto(view, cell))?.directions ?? [];
    const way = steps.shift();
    return way === undefined ? { stop: whyPlainEnds(view) } : { command: `move ${directionOf(way)}` };
  };
}

/** A walk over visited ground to a place, if there is one. */
export function walkTo(view: View, goal: Cell): (() => Stride) | undefined {
  const steps = routeTo(view, (cell) => cell === goal)?.directions;
  if (!steps) return undefined;
  const note = goal === view.daylight ? undefined : noteAt(view, goal);
  const isSure = note === 'safe' || note === 'miss' || note === 'slain' || mayWalkInto(view, goal);
  if (!isSure) steps.pop();
  const stop = isSure ? '' : 'You stop next door. The last step is yours.';
  return () => {
    const way = steps.shift();
    return way === undefined ? { stop } : { command: `move ${directionOf(way)}` };
  };
}
