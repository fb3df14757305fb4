import { NO_EXITS, beside, opens, reverse, type Cell, type Exits, type Way } from '../../../../caves/maze.ts';
import { DIRECTIONS, type Direction } from '../../../../grid/directions.ts';
import type { Place, View } from '../view.ts';

export function here(view: View): Place {
  return view.places[view.at]!;
}

export function knownExits(view: View, cell: Cell): Exits {
  return view.places[cell]?.exits ?? NO_EXITS;
}

/** The exit that leads to a place, if it is next door. */
export function exitTo(view: View, cell: Cell): Direction | undefined {
  const { exits } = here(view);
  return DIRECTIONS.find((_, way) => opens(exits, way) && beside(view.options, view.at, way) === cell);
}

/** Whether a visited place on that side has an exit that leads here. */
export function isSeenFrom(view: View, cell: Cell, way: Way): boolean {
  return opens(knownExits(view, beside(view.options, cell, way)), reverse(way));
}
