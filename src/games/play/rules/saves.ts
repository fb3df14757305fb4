import type { Saves } from '../../../engine/saves.ts';
import { beside, opens, reverse } from './queries/maze.ts';
import { optionsSchema, stateSchema, type Options, type State } from './state.ts';

function holdsTogether({ dungeon, known }: State): boolean {
  const { rows, cols, wrapped, exits, arrows, gems, lairs } = dungeon;
  const cells = rows * cols;
  const isTwoWay = (mask: number, cell: number): boolean =>
    [0, 1, 2, 3].every((way) => !opens(mask, way) || opens(exits[beside(dungeon, cell, way)] ?? 0, reverse(way)));
  return (
    [exits, arrows, gems, lairs].every((grid) => grid.length === cells) &&
    known.options.rows === rows &&
    known.options.cols === cols &&
    known.options.wrapped === wrapped &&
    exits.every(isTwoWay) &&
    Object.entries(known.places).every(([cell, place]) => place.exits === exits[Number(cell)]) &&
    [known.at, known.cameFrom, ...known.journal.map(({ at }) => at)].every((cell) => known.places[cell])
  );
}

export const saves: Saves<Options, State> = {
  migrations: [],
  options: optionsSchema,
  state: stateSchema,
  holdsTogether,
};
