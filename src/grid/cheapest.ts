import { WAYS, beside, type Area } from './area.ts';
import { FirstFound, ReadingOrder, type Frontier } from './frontier.ts';
import { Scratch } from './scratch.ts';

/** The whole-number cost of entering a cell, from 1 up, or BARRED (0) where it must not be entered. */
export type Toll = (cell: number) => number;
export const BARRED = 0;

/**
 * Which of two cells that promise the same cost is tried first. That settles every tie: a cell is entered from the
 * first neighbour tried that gives its lowest cost, and of ends that cost the same the first one tried is taken.
 *
 * - `first-found`: the one that was first reached at that cost, looking north, east, south and west from each cell.
 * - `reading-order`: the one further north, and in one row the one further west.
 */
export type Ties = 'first-found' | 'reading-order';

/** Costs are whole numbers. No callback may start another search. */
export interface Search {
  /** Asked once at most for each cell. */
  toll: Toll;
  /** What it costs to end the path on a cell, from 0 up, or undefined where it cannot end. */
  finish(cell: number): number | undefined;
  /** No more than is still to pay from a cell, and falling by no more than the toll of each step. It saves time. */
  atLeast?(cell: number): number;
  ties: Ties;
}

/** Dearer than any path. Infinity would turn the comparisons of small whole numbers into slower ones. */
const UNREACHED = 2 ** 30 - 1;

const scratch = new Scratch((size) => ({
  tolls: new Int32Array(size),
  /** The lowest cost of getting there so far, and from where. */
  paid: new Int32Array(size),
  cameFrom: new Int32Array(size),
  isTried: new Uint8Array(size),
}));

function pathBack(cameFrom: Int32Array, from: number, end: number): number[] {
  const path: number[] = [];
  for (let cell = end; cell !== from; cell = cameFrom[cell]!) path.push(cell);
  return path.reverse();
}

/**
 * The cells of the path whose tolls and finish cost least together, without `from`.
 *
 * This is A*: cells are tried in the order of what they promise, which is the cost of getting there and `atLeast`
 * more. It cannot stop at the first end that it meets, since one further on may be cheaper to finish at. It stops when
 * no waiting cell promises less than the best end so far.
 */
export function cheapestPath(area: Area, from: number, { toll, finish, atLeast, ties }: Search): number[] | undefined {
  const size = area.width * area.height;
  const { stamp, stamps, notes } = scratch.begin(size);
  const { tolls, paid, cameFrom, isTried } = notes;
  stamps[from] = stamp;
  tolls[from] = BARRED;
  paid[from] = 0;
  isTried[from] = 0;

  const waiting: Frontier = ties === 'first-found' ? new FirstFound() : new ReadingOrder(size);
  waiting.add(from, 0);
  let bestEnd: number | undefined;
  let bestCost = UNREACHED;

  for (let cell = waiting.takeBelow(bestCost); cell !== undefined; cell = waiting.takeBelow(bestCost)) {
    // A cell waits twice if a cheaper way to it turned up in the meantime.
    if (isTried[cell]) continue;
    isTried[cell] = 1;
    const paidHere = paid[cell]!;
    const toFinish = finish(cell);
    if (toFinish !== undefined && paidHere + toFinish < bestCost) {
      bestEnd = cell;
      bestCost = paidHere + toFinish;
    }

    for (let way = 0; way < WAYS.length; way++) {
      const next = beside(area, cell, way);
      if (next < 0) continue;
      if (stamps[next] !== stamp) {
        stamps[next] = stamp;
        tolls[next] = toll(next);
        paid[next] = UNREACHED;
        isTried[next] = 0;
      }
      const price = tolls[next]!;
      const cost = paidHere + price;
      if (price <= BARRED || cost >= paid[next]!) continue;
      paid[next] = cost;
      cameFrom[next] = cell;
      waiting.add(next, atLeast ? cost + atLeast(next) : cost);
    }
  }
  return bestEnd === undefined ? undefined : pathBack(cameFrom, from, bestEnd);
}

/**
 * The cells of the cheapest way to the nearest goal, without the first. Each step along it lowers the cost that is left,
 * so a walker who plans again at every step never turns back unless it has learnt something.
 */
export function cheapest(
  area: Area,
  from: number,
  toll: Toll,
  isGoal: (cell: number) => boolean,
): number[] | undefined {
  return cheapestPath(area, from, { toll, finish: (cell) => (isGoal(cell) ? 0 : undefined), ties: 'first-found' });
}
