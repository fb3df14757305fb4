import { NO_EXITS, beside, cellCount, opens, reverse, type Cell, type Way } from '../../../caves/maze.ts';
import type { Saves } from '../../../engine/saves.ts';
import { WAYS } from '../../../grid/area.ts';
import { MIGRATIONS } from './migrations.ts';
import { stateSchema, type State } from './state.ts';
import { optionsSchema, type Dungeon, type Known, type Options } from './view.ts';

function isWhole(dungeon: Dungeon): boolean {
  const { exits, arrows, gems, lairs } = dungeon;
  if ([exits, arrows, gems, lairs].some((list) => list.length !== cellCount(dungeon))) return false;
  const leadsBack = (cell: Cell, way: Way): boolean =>
    opens(exits[beside(dungeon, cell, way)] ?? NO_EXITS, reverse(way));
  return exits.every((own, cell) => WAYS.every((way) => !opens(own, way) || leadsBack(cell, way)));
}

function agrees({ options, places }: Known, dungeon: Dungeon): boolean {
  const hasSameShape = (['rows', 'cols', 'wrapped'] as const).every((field) => options[field] === dungeon[field]);
  return hasSameShape && Object.entries(places).every(([cell, place]) => place.exits === dungeon.exits[Number(cell)]);
}

function remembersEachStop(known: Known): boolean {
  const stops = [known.at, known.cameFrom, ...known.journal.map(({ at }) => at)];
  return stops.every((cell) => known.places[cell]);
}

function marksOnlyTheUnvisited({ marks, places, options }: Known): boolean {
  return Object.keys(marks).every((cell) => Number(cell) < cellCount(options) && !places[cell]);
}

export const saves: Saves<Options, State> = {
  migrations: MIGRATIONS,
  options: optionsSchema,
  state: stateSchema,
  holdsTogether: ({ dungeon, known }) =>
    isWhole(dungeon) && agrees(known, dungeon) && remembersEachStop(known) && marksOnlyTheUnvisited(known),
};
