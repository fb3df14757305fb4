import { directionOf, type Cell } from '../../../caves/maze.ts';
import type { Advice, Bot } from '../../../engine/game.ts';
import { groundOf, nameOf } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';
import { deedOf, nudgeOf, reasonOf, stairsHintOf } from '../text/hints.ts';
import { Planner, type Plan } from './plan.ts';
import { spotlight } from './spotlight.ts';
import { movesTo } from './walks.ts';

/** Far more than eight floors take. */
export const STEP_LIMIT = 20_000;

function commandsFor(plan: Exclude<Plan, { is: 'descend' }>, { floor }: View): string[] {
  const walkTo = (goal: Cell): string[] => movesTo(floor, (cell) => cell === goal)!;
  if (plan.is === 'step') return walkTo(plan.cell);
  if (plan.is === 'shoot')
    return [...walkTo(plan.shot.from), `shoot ${directionOf(plan.shot.aim)} ${plan.shot.distance}`];
  const { slot, caves, isIn } = plan.links[0]!;
  const cells = groundOf(floor).chart.cellsOf(caves);
  const names = cells.map((cell) => nameOf(floor.maze, cell).toLowerCase());
  return [`mark ${isIn ? '' : 'no-'}${floor.kinds[slot]} ${names.join(' ')}`];
}

function adviceFor(plan: Plan, view: View): Advice {
  const { floor } = view;
  if (plan.is === 'descend') return { command: 'descend 1', ...stairsHintOf(view) };
  const [command, ...then] = commandsFor(plan, view);
  const named: Cell[] = [];
  const byLetter = (cell: Cell): string => {
    if (!named.includes(cell)) named.push(cell);
    return String.fromCharCode('A'.charCodeAt(0) + named.indexOf(cell));
  };
  const said = deedOf(plan, view, byLetter);
  const whyShown = reasonOf(plan, view, byLetter);
  const { text, cells } = nudgeOf(plan, view);
  const errand = plan.is === 'step' && then.length > 0 ? `That is the way to ${nameOf(floor.maze, plan.cell)}. ` : '';
  return {
    command: command!,
    then,
    why: errand + reasonOf(plan, view, (cell) => nameOf(floor.maze, cell)),
    said,
    whyShown,
    marks: named.map((cell) => spotlight(floor, cell, byLetter(cell))),
    nudge: { text, marks: cells.map((cell) => spotlight(floor, cell)) },
  };
}

/** It never guesses, never buys and takes the plain way. */
export function bot(): Bot<View> {
  const planner = new Planner();
  return { advise: (view) => adviceFor(planner.plan(view), view) };
}
