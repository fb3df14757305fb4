import { gridWays } from '../../../../grid/search.ts';
import { CELLS, HEIGHT, WIDTH } from '../../content/field.ts';

export const NEVER = -1;

/** All in whole numbers. */
export interface Prices {
  /** The cost of stepping onto a tile, or NEVER. */
  enter(cell: number): number;
  /** The cost of ending the route there, or NEVER. */
  finish(cell: number): number;
  /** No more than what is still to pay from a tile. It only makes the search quicker. */
  atLeast?(cell: number): number;
}

/** A binary heap of numbers, the least on top. */
class Heap {
  private readonly items: number[] = [];

  push(item: number): void {
    const { items } = this;
    let at = items.length;
    for (; at > 0 && items[(at - 1) >> 1]! > item; at = (at - 1) >> 1) items[at] = items[(at - 1) >> 1]!;
    items[at] = item;
  }

  pop(): number | undefined {
    const { items } = this;
    const last = items.pop();
    if (items.length === 0) return last;
    const top = items[0];
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && items[child + 1]! < items[child]!) child++;
      if (items[child]! >= last!) break;
      items[at] = items[child]!;
      at = child;
    }
    items[at] = last!;
    return top;
  }
}

const ways = gridWays(WIDTH, HEIGHT);
const UNREACHED = 2 ** 30;
// Scratch space: a battle runs many searches a second.
const paid = new Int32Array(CELLS);
const cameFrom = new Int16Array(CELLS);
const isDone = new Uint8Array(CELLS);

/** The tiles of the cheapest route, the first step last and `from` left out. Ties go to the north-west. */
export function cheapestRoute(from: number, { enter, finish, atLeast }: Prices): number[] | undefined {
  paid.fill(UNREACHED);
  isDone.fill(0);
  paid[from] = 0;
  const open = new Heap();
  let goal = NEVER;
  let best = UNREACHED;
  for (let entry: number | undefined = from; entry !== undefined && entry < best * CELLS; entry = open.pop()) {
    const cell = entry % CELLS;
    if (isDone[cell]) continue;
    isDone[cell] = 1;
    const last = finish(cell);
    if (last !== NEVER && paid[cell]! + last < best) [goal, best] = [cell, paid[cell]! + last];
    for (let way = 0; way < 4; way++) {
      const next = ways(cell, way);
      const price = next < 0 || isDone[next] ? NEVER : enter(next);
      if (price === NEVER || paid[cell]! + price >= paid[next]!) continue;
      paid[next] = paid[cell]! + price;
      cameFrom[next] = cell;
      open.push((paid[next]! + (atLeast?.(next) ?? 0)) * CELLS + next);
    }
  }
  if (goal === NEVER) return undefined;
  const route: number[] = [];
  for (let cell = goal; cell !== from; cell = cameFrom[cell]!) route.push(cell);
  return route;
}
