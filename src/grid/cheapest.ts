import { beside, type Area } from './area.ts';

/** The whole-number cost of entering a cell, from 1 up, or 0 where it must not be entered. */
export type Toll = (cell: number) => number;

// Scratch space, so that a search costs what it visits and not the size of the map.
let reached = new Uint32Array(0);
let cameFrom = new Int32Array(0);
let stamp = 0;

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
  const size = area.width * area.height;
  if (reached.length < size || stamp === 0xffffffff) {
    [reached, cameFrom, stamp] = [new Uint32Array(size), new Int32Array(size), 0];
  }
  reached[from] = ++stamp;
  const byCost: (number[] | undefined)[] = [[from]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const cell of byCost[cost] ?? []) {
      if (isGoal(cell)) {
        const path: number[] = [];
        for (let at = cell; at !== from; at = cameFrom[at]!) path.push(at);
        return path.reverse();
      }
      for (let way = 0; way < 4; way++) {
        const next = beside(area, cell, way);
        // A toll belongs to the cell and not to the step, so the first way into a cell is the cheapest.
        if (next < 0 || reached[next] === stamp) continue;
        reached[next] = stamp;
        cameFrom[next] = cell;
        const price = toll(next);
        if (price > 0) (byCost[cost + price] ??= []).push(next);
      }
    }
  }
  return undefined;
}
