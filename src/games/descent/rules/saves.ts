import { NOWHERE, cellCount, isTunnel, opens, reverse, through, type Maze } from '../../../caves/maze.ts';
import type { Saves } from '../../../engine/saves.ts';
import { WAYS } from '../../../grid/area.ts';
import { distances } from '../../../grid/search.ts';
import { MIGRATIONS } from './migrations.ts';
import { isLastFloor } from './queries/kit.ts';
import { MOST_CAVES, unionOf } from './queries/masks.ts';
import { groundOf, isVisited, visitedOf } from './queries/places.ts';
import { stateSchema, type State } from './state.ts';
import { optionsSchema, type Options } from './view.ts';

function isWhole(maze: Maze): boolean {
  const { exits } = maze;
  if (exits.length !== cellCount(maze) || exits.filter((own) => !isTunnel(own)).length > MOST_CAVES) return false;
  const leadsBack = (cell: number, way: number): boolean => {
    const next = through(maze, cell, way);
    return next !== NOWHERE && opens(exits[next]!, reverse(way));
  };
  if (!exits.every((own, cell) => WAYS.every((way) => !opens(own, way) || leadsBack(cell, way)))) return false;
  return distances(exits.length, [0], (cell, way) => through(maze, cell, way)).every((steps) => steps >= 0);
}

function fitsTheChart({ known: { floor }, secrets }: State): boolean {
  const { chart } = groundOf(floor);
  const { mistake, lastShot } = floor;
  const sets = [secrets.living, floor.seen, floor.ruledOut, floor.slain, floor.markedIn, floor.markedOut];
  if (mistake) sets.push(mistake.caves, mistake.seen, mistake.ruledOut);
  const bySlot = [...sets, floor.left, ...Object.values(floor.readings)];
  const cells = [...visitedOf(floor), ...floor.heaps, ...floor.chests, ...Object.values(secrets.trove ?? {})];
  return (
    bySlot.every(({ length }) => length === floor.kinds.length) &&
    (unionOf(sets.flat()) & ~chart.setOf(chart.caves)) === 0 &&
    [...cells, mistake?.cell ?? 0].every((cell) => cell < chart.places.length) &&
    isVisited(floor, floor.at) &&
    (!lastShot || (lastShot.from === floor.at && opens(floor.maze.exits[floor.at]!, lastShot.aim)))
  );
}

function hasItsStairs({ known }: State): boolean {
  return (known.stairs?.ways.length === 2) === (known.floor.isCleared && !isLastFloor(known));
}

export const saves: Saves<Options, State> = {
  migrations: MIGRATIONS,
  options: optionsSchema,
  state: stateSchema,
  holdsTogether: (state) => isWhole(state.known.floor.maze) && fitsTheChart(state) && hasItsStairs(state),
};
