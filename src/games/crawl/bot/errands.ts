// Where an automatic walk can be sent.
import type { Stride } from '../../../engine/controls.ts';
import { lowest } from '../../../engine/numbers.ts';
import { apart, bearingOf } from '../../../grid/area.ts';
import { capital, listed } from '../../../strings/prose.ts';
import { ITEMS, slotOf } from '../content/items.ts';
import { CODE, TERRAINS, terrainAt } from '../content/terrain.ts';
import { THEMES } from '../content/themes.ts';
import { hasRoomFor, isCarried } from '../rules/queries/gear.ts';
import { isFrontier, isWayOn } from '../rules/queries/ground.ts';
import type { Chart, Exit, View } from '../rules/view.ts';
import { causeName } from '../text/describe.ts';
import { fightOn } from './fights.ts';
import type { Memory } from './memory.ts';
import type { Journey } from './journey.ts';
import { pathTo, pathToward, type Path } from './paths.ts';

/** The cells to cross, a command to play here, or why the walk is over. */
type Plan = number[] | Stride;

export interface Errand {
  (view: View, memory: Memory, journey: Journey): Plan;
  /** It is not stopped by the monsters and wounds that stop a walk, and judges them for itself. */
  isFight?: true;
}

/** How many of the items that were left behind are named. */
const MOST_NAMED = 2;

export const fight: Errand = (view, _, journey) => fightOn(view, journey);
fight.isFight = true;

function follow({ cells, obstacle }: Path, arrival: Stride): Plan {
  if (cells.length > 0) return cells;
  return obstacle ? { stop: `You stop short of ${obstacle}.` } : arrival;
}

export function travelTo(goal: number): Errand {
  return (view, _, { shunned }) => {
    const path = pathToward(view, (cell) => cell === goal, shunned);
    return path ? follow(path, { stop: '' }) : { stop: 'You know no way there.' };
  };
}

function fetchKey(view: View, { shunned }: Journey, door: number): Plan {
  const { chart, hero, kills, theme } = view;
  const isKey = (cell: number): boolean => chart.items[cell] === 'key';
  const path = Object.values(chart.items).includes('key') ? pathToward(view, isKey, shunned) : undefined;
  if (path && path.door === undefined) return follow(path, { command: 'take' });
  const { guardian } = THEMES[theme];
  const isGuardiansKey = guardian && view.exits.length > 0 && !kills[guardian];
  const advice = isGuardiansKey ? `${capital(causeName(guardian))} carries one.` : 'Explore to find one.';
  return {
    stop: `The way on is by a locked door (${bearingOf(chart, hero.at, door)}), and you have no key. ${advice}`,
  };
}

function headFor(view: View, journey: Journey, isGoal: (cell: number) => boolean): Plan {
  const path = pathToward(view, isGoal, journey.shunned);
  if (!path) return { stop: 'Walls or bars shut off the way on, from all the ground that you can reach.' };
  if (path.door !== undefined && view.hero.pouch.key === 0) return fetchKey(view, journey, path.door);
  if (path.cells.length === 0 && path.door !== undefined && apart(view.chart, path.door, view.hero.at) === 1)
    return { stop: `You stop short of ${path.obstacle}. Walk into it to spend a key.` };
  return follow(path, { stop: `The ${ITEMS.crown.name} is here.` });
}

export function onwardTo({ at }: Exit): Errand {
  return (view, _, journey) => headFor(view, journey, (cell) => cell === at);
}

/**
 * To the nearest stairs, or on the last level to the crown, fetching a key first if a door needs one. With neither
 * known and nothing left to explore, it goes to a locked door.
 */
export function onward(view: View, memory: Memory, journey: Journey): Plan {
  const { chart, exits } = view;
  if (exits.length > 0 || Object.values(chart.items).includes('crown'))
    return headFor(view, journey, (cell) => isWayOn(chart, cell));
  const isAllExplored = 'stop' in explore(view, memory, journey);
  if (isAllExplored && chart.terrain.includes(CODE.door))
    return headFor(view, journey, (cell) => chart.terrain[cell] === CODE.door);
  return { stop: 'You know no way down yet. Explore further.' };
}

function holdsAFind({ chart, hero }: View, { unwantedGear, dropSquares }: Memory, cell: number): boolean {
  const item = chart.items[cell];
  // Winning is left to the player, and so is the choice between altars.
  if (!item || item === 'crown' || chart.terrain[cell] === CODE.altar) return false;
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

export function explore(view: View, memory: Memory, journey: Journey): Plan {
  const { chart, hero } = view;
  const canTake = (cell: number): boolean => holdsAFind(view, memory, cell) && hasRoomFor(hero, chart.items[cell]!);
  if (canTake(hero.at)) return { command: 'take' };
  const path = pathTo(view, (cell) => canTake(cell) || leadsToUnseenGround(chart, cell), journey.shunned);
  if (path && !path.obstacle) return path.cells;
  const itemCells = Object.keys(chart.items).map(Number);
  const leftBehind = itemCells.filter((cell) => holdsAFind(view, memory, cell) && !canTake(cell));
  return { stop: whatIsLeft(view, path?.obstacle, leftBehind) };
}

function whatIsLeft({ chart, hero, wares, exits }: View, obstacle: string | undefined, leftBehind: number[]): string {
  const where = (cell: number): string => bearingOf(chart, hero.at, cell);
  const sentences = ['All safe ground is explored.'];
  if (obstacle) sentences.push(`There is more beyond ${obstacle}.`);

  const finds = leftBehind.slice(0, MOST_NAMED).map((cell) => `the ${ITEMS[chart.items[cell]!].name} (${where(cell)})`);
  if (leftBehind.length > MOST_NAMED) finds.push('more');
  if (finds.length > 0) sentences.push(`Your pack has no room for ${listed(finds)}.`);

  const pointOut = (subject: string, code: number, more = ''): void => {
    const cells = [...chart.terrain.keys()].filter((cell) => chart.terrain[cell] === code);
    const nearest = lowest(cells, (cell) => apart(chart, cell, hero.at));
    if (nearest !== undefined) sentences.push(`${subject} ${where(nearest)}${more}.`);
  };
  if (hero.health < hero.fullHealth) pointOut('A fountain is', CODE.fountain);
  if (wares.some(({ sold, price }) => !sold && price <= hero.pouch.gold)) pointOut('The stall is', CODE.stall);
  pointOut('An altar is', CODE.altar);
  const themes = exits.map(({ theme }) => THEMES[theme].name);
  pointOut('The stairs are', CODE.stairs, `, to ${listed(themes, 'or')}`);
  return sentences.join(' ');
}
