// Where an automatic walk can be sent.
import type { Stride } from '../../../engine/controls.ts';
import { bearingOf } from '../../../grid/area.ts';
import { listed } from '../../../strings/prose.ts';
import { ITEMS, slotOf } from '../content/items.ts';
import { CODE, TERRAINS, terrainAt } from '../content/terrain.ts';
import { hasRoomFor, isCarried } from '../rules/queries/gear.ts';
import { isFrontier, isWayOn } from '../rules/queries/ground.ts';
import type { Chart, View } from '../rules/view.ts';
import type { Memory } from './memory.ts';
import { pathTo } from './paths.ts';

/** Gives the cells to cross, a command to play here, or why the walk is over. */
export type Errand = (view: View, memory: Memory) => number[] | Stride;

/** How many of the items that were left behind are named. */
const MOST_NAMED = 2;

export function travelTo(goal: number): Errand {
  return (view) => {
    const path = pathTo(view, (cell) => cell === goal);
    if (!path) return { stop: 'You know no way there.' };
    if (path.cells.length > 0) return path.cells;
    return { stop: path.obstacle ? `You stop short of ${path.obstacle}.` : '' };
  };
}

/** To the stairs, or on the last level to the crown, or with nothing left to explore to a locked door. */
export const onward: Errand = (view, memory) => {
  const { chart, hero } = view;
  let path = pathTo(view, (cell) => isWayOn(chart, cell));
  if (!path && 'stop' in explore(view, memory)) path = pathTo(view, (cell) => chart.terrain[cell] === CODE.door);
  if (!path) return { stop: 'You know no way down yet. Explore further.' };
  if (path.cells.length > 0) return path.cells;
  if (path.obstacle) return { stop: `You stop short of ${path.obstacle}.` };
  return { stop: `The ${ITEMS[chart.items[hero.at]!].name} is here.` };
};

function holdsAFind({ chart, hero }: View, { unwantedGear, dropSquares }: Memory, cell: number): boolean {
  const item = chart.items[cell];
  // Winning is left to the player.
  if (!item || item === 'crown') return false;
  if (unwantedGear.includes(item) || dropSquares.includes(cell)) return false;
  const isSpareGear = slotOf(item) && isCarried(hero, item);
  return !isSpareGear;
}

function leadsToUnseenGround(chart: Chart, cell: number): boolean {
  const ground = terrainAt(chart, cell);
  if (ground === TERRAINS.stairs) return false;
  if (ground.solid && ground !== TERRAINS.door) return false;
  return isFrontier(chart, cell);
}

export const explore: Errand = (view, memory) => {
  const { chart, hero } = view;
  const canTake = (cell: number): boolean => holdsAFind(view, memory, cell) && hasRoomFor(hero, chart.items[cell]!);
  if (canTake(hero.at)) return { command: 'take' };
  const path = pathTo(view, (cell) => canTake(cell) || leadsToUnseenGround(chart, cell));
  if (path && !path.obstacle) return path.cells;
  const itemCells = Object.keys(chart.items).map(Number);
  const leftBehind = itemCells.filter((cell) => holdsAFind(view, memory, cell) && !canTake(cell));
  return { stop: whatIsLeft(view, path?.obstacle, leftBehind) };
};

function whatIsLeft({ chart, hero }: View, obstacle: string | undefined, leftBehind: number[]): string {
  const where = (cell: number): string => bearingOf(chart, hero.at, cell);
  const sentences = ['All safe ground is explored.'];
  if (obstacle) sentences.push(`There is more beyond ${obstacle}.`);

  const finds = leftBehind.slice(0, MOST_NAMED).map((cell) => `the ${ITEMS[chart.items[cell]!].name} (${where(cell)})`);
  if (leftBehind.length > MOST_NAMED) finds.push('more');
  if (finds.length > 0) sentences.push(`Your pack has no room for ${listed(finds)}.`);

  const fountain = chart.terrain.indexOf(CODE.fountain);
  if (fountain >= 0 && hero.health < hero.fullHealth) sentences.push(`A fountain is ${where(fountain)}.`);
  const stairs = chart.terrain.indexOf(CODE.stairs);
  if (stairs >= 0) sentences.push(`The stairs are ${where(stairs)}.`);
  return sentences.join(' ');
}
