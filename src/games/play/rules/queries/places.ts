import { NO_EXITS, beside, opens, reverse, type Cell, type Exits, type Way } from '../../../../caves/maze.ts';
import type { Smell } from '../../../../caves/smell.ts';
import { WAYS } from '../../../../grid/area.ts';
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

/** Whether a place lies next to no smell or a faint one, so that a glance shows it to be safe. */
export function isPlainlySafe(view: View, cell: Cell): boolean {
  const smellTo = (way: Way): Smell => view.places[beside(view.options, cell, way)]!.smell;
  return WAYS.some((way) => isSeenFrom(view, cell, way) && smellTo(way) !== 'strong');
}

export function holdsLivingMonster({ monster }: Place): boolean {
  return monster === 'healthy' || monster === 'wounded';
}

/** Whether a visited place on that side has an exit that leads here. */
export function isSeenFrom(view: View, cell: Cell, way: Way): boolean {
  return opens(knownExits(view, beside(view.options, cell, way)), reverse(way));
}
