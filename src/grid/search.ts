import { WAYS, beside } from './area.ts';
import { Scratch } from './scratch.ts';

/** Gives the cell that lies one step from `cell` in direction 0-3 (as in DIRECTIONS), or -1 when there is no way. */
export type Ways = (cell: number, direction: number) => number;

/** The ways of a plain rectangle, into the cells that `canEnter` allows. */
export function gridWays(width: number, height: number, canEnter: (cell: number) => boolean = () => true): Ways {
  const area = { width, height };
  return (cell, direction) => {
    const next = beside(area, cell, direction);
    return next >= 0 && canEnter(next) ? next : -1;
  };
}

const UNREACHED = -1;

/**
 * Steps to every cell from the nearest source, or -1 where there is no way within `limit`.
 *
 * It spreads breadth first from all sources at once, so a cell is first met at its true distance, and many sources cost
 * no more than one. The queue is read by an index, since taking from the front of an array moves all the rest.
 */
export function distances(size: number, sources: readonly number[], ways: Ways, limit = Infinity): Int32Array {
  const steps = new Int32Array(size).fill(UNREACHED);
  const queue = [...sources];
  for (const source of sources) steps[source] = 0;
  for (let head = 0; head < queue.length; head++) {
    const cell = queue[head]!;
    if (steps[cell]! >= limit) break;
    for (let direction = 0; direction < WAYS.length; direction++) {
      const next = ways(cell, direction);
      if (next < 0 || steps[next] !== UNREACHED) continue;
      steps[next] = steps[cell]! + 1;
      queue.push(next);
    }
  }
  return steps;
}

export interface Route {
  goal: number;
  /** Indices into DIRECTIONS. */
  directions: number[];
}

/** The cell from which each was first met, and the direction of that step. */
const scratch = new Scratch((size) => ({ cameFrom: new Int32Array(size), cameBy: new Uint8Array(size) }));

/**
 * The shortest route to the nearest goal. Neither callback may start another search.
 *
 * It spreads breadth first and stops at the first goal, where `distances` would cover the whole map. Of equal routes it
 * takes the one whose directions come first, so the rest of a route is also what a fresh search finds from its next cell.
 */
export function nearest(size: number, from: number, ways: Ways, isGoal: (cell: number) => boolean): Route | undefined {
  const { stamp, stamps, notes } = scratch.begin(size);
  const { cameFrom, cameBy } = notes;
  stamps[from] = stamp;
  const queue = [from];
  for (let head = 0; head < queue.length; head++) {
    const cell = queue[head]!;
    if (isGoal(cell)) {
      const directions: number[] = [];
      for (let at = cell; at !== from; at = cameFrom[at]!) directions.push(cameBy[at]!);
      return { goal: cell, directions: directions.reverse() };
    }
    for (let direction = 0; direction < WAYS.length; direction++) {
      const next = ways(cell, direction);
      if (next < 0 || stamps[next] === stamp) continue;
      stamps[next] = stamp;
      cameFrom[next] = cell;
      cameBy[next] = direction;
      queue.push(next);
    }
  }
  return undefined;
}
