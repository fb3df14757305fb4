// What the bot builds while no row is losing.
import { sumOf } from '../../../engine/numbers.ts';
import { TICKS_A_SECOND } from '../../../engine/time.ts';
import { levelAt } from '../content/levels.ts';
import type { PlantKind } from '../content/plants.ts';
import { isInStock } from '../rules/queries/plants.ts';
import type { Lawn } from '../rules/view.ts';
import { chills, firepowerOf } from './forecast.ts';
import { COLUMNS, frontOf, isFree, type Lane, type Planting } from './lanes.ts';

/** A sun-maker planted later than this many seconds before the last wave does not pay. */
const PAYBACK = 35;
/** Of rows that are equally safe, the nearest to the middle is the least way for a cursor to go. */
const MIDDLE_OUT = [2, 1, 3, 0, 4];
/** How many columns clear of zombies a new plant needs, its own included. */
const CLEARANCE = { sunMaker: 3, defence: 1 };
/** A slowing shooter counts for this many plain ones. */
const CHILL_WEIGHT = 2;
/** A row with no mower counts as weaker, since it has no second chance. */
const OPEN_ROW_WEIGHT = 0.7;

function hasRoom(lane: Lane, col: number, clearance: number): boolean {
  return isFree(lane, col) && col + clearance < frontOf(lane);
}

/** In the row that stands to lose least. */
export function nextSunMaker(lawn: Lawn, lanes: Lane[], losses: number[]): Planting | undefined {
  const isTooLate = lawn.clock / TICKS_A_SECOND > levelAt(lawn.level).lastWaveAt - PAYBACK;
  if (isTooLate) return undefined;
  const safestFirst = MIDDLE_OUT.toSorted((first, second) => losses[first]! - losses[second]!);
  for (const col of COLUMNS.sunMakers) {
    const row = safestFirst.find((one) => hasRoom(lanes[one]!, col, CLEARANCE.sunMaker));
    if (row !== undefined) return { kind: 'sun-maker', row, col };
  }
  return undefined;
}

function strengthOf({ plants, hasMower }: Lane): number {
  const firepower = sumOf(plants, (plant) => firepowerOf(plant.kind) * (chills(plant) ? CHILL_WEIGHT : 1));
  return hasMower ? firepower : firepower * OPEN_ROW_WEIGHT;
}

/** The best first. A row's first shooter is the cheapest, so that every row soon has one. */
function shootersFor(lane: Lane): PlantKind[] {
  if (strengthOf(lane) === 0) return ['shooter'];
  if (lane.plants.some(chills)) return ['double-shooter', 'shooter'];
  return ['slowing-shooter', 'double-shooter', 'shooter'];
}

/** The best first: a shooter for the weakest row that has room, and once every row has one, walls and mines. */
export function fortifications(lawn: Lawn, lanes: Lane[]): Planting[] {
  const strengths = lanes.map(strengthOf);
  const weakestFirst = [...lanes.keys()].sort((first, second) => strengths[first]! - strengths[second]!);
  const plantings: Planting[] = [];
  const columnIn = (row: number, cols: readonly number[]): number | undefined =>
    cols.find((col) => hasRoom(lanes[row]!, col, CLEARANCE.defence));
  const propose = (kind: PlantKind, row: number, cols: readonly number[], why?: string): void => {
    if (!isInStock(lawn, kind)) return;
    const col = columnIn(row, cols);
    if (col !== undefined) plantings.push({ kind, row, col, why });
  };

  const weakest = weakestFirst.find((row) => columnIn(row, COLUMNS.shooters) !== undefined);
  if (weakest !== undefined) {
    for (const kind of shootersFor(lanes[weakest]!)) {
      propose(kind, weakest, COLUMNS.shooters, 'strengthens your weakest row for the next wave');
    }
  }
  if (strengths.includes(0)) return plantings;
  for (const row of weakestFirst) {
    const isWalled = lanes[row]!.plants.some(({ kind }) => kind === 'wall');
    if (!isWalled) propose('wall', row, COLUMNS.walls);
    propose('mine', row, COLUMNS.mines, 'is cheap, and will be armed for the next wave');
  }
  return plantings;
}
