import { beside } from './area.ts';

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

/** Steps to every cell from the nearest source, or -1 where there is no way within `limit`. */
export function distances(size: number, sources: readonly number[], ways: Ways, limit = Infinity): Int32Array {
  const steps = new Int32Array(size).fill(-1);
  const queue = [...sources];
  for (const source of sources) steps[source] = 0;
  for (let head = 0; head < queue.length; head++) {
    const cell = queue[head]!;
    if (steps[cell]! >= limit) break;
    for (let direction = 0; direction < 4; direction++) {
      const next = ways(cell, direction);
      if (next < 0 || steps[next] !== -1) continue;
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

// Scratch space that searches share, so that one costs what it visits and not the size of the map.
let visits = new Uint32Array(0);
let stamp = 0;

/**
 * The shortest route to the nearest goal. Of equal routes it takes the one whose directions come first, so the rest of
 * a route is also what a fresh search finds from its next cell. Neither callback may start another search.
 */
export function nearest(size: number, from: number, ways: Ways, isGoal: (cell: number) => boolean): Route | undefined {
  if (visits.length < size || stamp === 0xffffffff) {
    visits = new Uint32Array(size);
    stamp = 0;
  }
  visits[from] = ++stamp;
  const queue = [from];
  const cameBy = [0];
  for (let head = 0; head < queue.length; head++) {
    const cell = queue[head]!;
    if (isGoal(cell)) {
      const directions: number[] = [];
      for (let at = head; at > 0; at = cameBy[at]! >> 2) directions.push(cameBy[at]! & 3);
      return { goal: cell, directions: directions.reverse() };
    }
    for (let direction = 0; direction < 4; direction++) {
      const next = ways(cell, direction);
      if (next < 0 || visits[next] === stamp) continue;
      visits[next] = stamp;
      queue.push(next);
      cameBy.push(head * 4 + direction);
    }
  }
  return undefined;
}
