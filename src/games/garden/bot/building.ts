// What the bot builds while no row is losing.
import { lowest, sumOf } from '../../../engine/numbers.ts';
import { ticks } from '../../../engine/time.ts';
import { COLS } from '../content/lawn.ts';
import { waveCount, waveTime } from '../content/levels.ts';
import { PLANTS, type PlantKind } from '../content/plants.ts';
import { isInStock } from '../rules/queries/plants.ts';
import { dryRows, isDark, sightIn } from '../rules/queries/twists.ts';
import type { Lawn, Plant } from '../rules/view.ts';
import { chills } from './forecast.ts';
import { COLUMNS, firepowerOf, frontOf, isFree, type Lane, type Planting } from './lanes.ts';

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
const SUN_TO_SPARE = 500;
/** With fewer sun-makers than this, and their own columns full, more go in the next column. */
const LEAST_SUN_MAKERS = 8;
/** A lamp is worth its price once there are this many sun-makers. */
const SUN_MAKERS_BEFORE_LAMPS = 4;
/** Two lamps light the whole lawn from these rows, among the sun-makers and beside the first shooters. */
const LAMP_ROWS = [1, 3];
const LAMP_COLS = [1, 2, 0];

function hasRoom(lane: Lane, col: number, clearance: number): boolean {
  return isFree(lane, col) && col + clearance < frontOf(lane);
}

const makesSun = (kind: PlantKind): boolean => PLANTS[kind].behaviour.type === 'make-sun';

/** The cheaper one only at night. Of two, one that is in stock. */
function sunMakerKind(lawn: Lawn): PlantKind | undefined {
  const liked: PlantKind[] = isDark(lawn) ? ['moon-maker', 'sun-maker'] : ['sun-maker'];
  const brought = liked.filter((kind) => lawn.seeds.includes(kind));
  return brought.find((kind) => isInStock(lawn, kind)) ?? brought[0] ?? lawn.seeds.find(makesSun);
}

function nextLamp(lawn: Lawn, lanes: Lane[]): Planting | undefined {
  if (!isInStock(lawn, 'lamp')) return undefined;
  const dry = dryRows(lawn);
  for (const wanted of LAMP_ROWS) {
    // Beside a flood it moves towards the edge, which would else stay dark.
    const row = dry.includes(wanted) ? wanted : wanted + Math.sign(wanted - MIDDLE_OUT[0]!);
    const lane = lanes[row]!;
    if (lane.plants.some(({ kind }) => kind === 'lamp')) continue;
    const col = LAMP_COLS.find((one) => hasRoom(lane, one, CLEARANCE.sunMaker));
    if (col !== undefined) return { kind: 'lamp', row, col };
  }
  return undefined;
}

/** What pays later: a lamp once it has neighbours, or a sun-maker in the row that stands to lose least. */
export function nextInvestment(lawn: Lawn, lanes: Lane[], losses: number[]): Planting | undefined {
  const sunMakers = lawn.plants.filter(({ kind }) => makesSun(kind)).length;
  const lamp = sunMakers >= SUN_MAKERS_BEFORE_LAMPS ? nextLamp(lawn, lanes) : undefined;
  if (lamp) return lamp;
  const kind = sunMakerKind(lawn);
  const isTooLate = lawn.clock > waveTime(lawn.level, waveCount(lawn.level) - 1) - ticks(PAYBACK);
  if (!kind || isTooLate) return undefined;
  const safestFirst = MIDDLE_OUT.toSorted((first, second) => losses[first]! - losses[second]!);
  const cols = sunMakers < LEAST_SUN_MAKERS ? [...COLUMNS.sunMakers, COLUMNS.shooters[0]] : COLUMNS.sunMakers;
  for (const col of cols) {
    const row = safestFirst.find((one) => hasRoom(lanes[one]!, col, CLEARANCE.sunMaker));
    if (row !== undefined) return { kind, row, col };
  }
  return undefined;
}

function strengthOf({ plants, hasMower, crossfire }: Lane): number {
  const firepower = crossfire + sumOf(plants, (plant) => firepowerOf(plant.kind) * (chills(plant) ? CHILL_WEIGHT : 1));
  return hasMower ? firepower : firepower * OPEN_ROW_WEIGHT;
}

/** The best first. A row's first shooter is the cheapest, so that every row soon has one. */
function shootersFor(lanes: Lane[], row: number): PlantKind[] {
  const lane = lanes[row]!;
  if (strengthOf(lane) === 0) return ['shooter', 'slowing-shooter', 'lobber', 'double-shooter'];
  const isDry = (other?: Lane): boolean => other !== undefined && other.blocked.length < COLS;
  const fan: PlantKind[] = isDry(lanes[row - 1]) && isDry(lanes[row + 1]) ? ['fan-shooter'] : [];
  const frost: PlantKind[] = lane.plants.some(chills) ? [] : ['slowing-shooter'];
  return [...fan, ...frost, 'lobber', 'double-shooter', 'shooter'];
}

/** With the shooters' columns full and sun to spare, the plainest shooter of the weakest row makes way for a better. */
export function outgrown(lawn: Lawn, lanes: Lane[]): Plant | undefined {
  const isFull = (lane: Lane): boolean => !COLUMNS.shooters.some((col) => isFree(lane, col));
  const hasBetter = (['lobber', 'double-shooter'] as const).some((kind) => isInStock(lawn, kind));
  if (lawn.sun < SUN_TO_SPARE || !hasBetter || !lanes.every(isFull)) return undefined;
  const plainIn = (lane: Lane): Plant | undefined =>
    lane.plants.find(({ kind, col }) => kind === 'shooter' && col + CLEARANCE.sunMaker < frontOf(lane));
  const weakest = lowest(lanes.filter(plainIn), strengthOf);
  return weakest && plainIn(weakest);
}

/** The best first: a shooter for the weakest row that has room, and once every row has one, walls and mines. */
export function fortifications(lawn: Lawn, lanes: Lane[]): Planting[] {
  const strengths = lanes.map(strengthOf);
  const weakestFirst = dryRows(lawn).sort((first, second) => strengths[first]! - strengths[second]!);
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
    for (const kind of shootersFor(lanes, weakest)) {
      propose(kind, weakest, COLUMNS.shooters, 'strengthens your weakest row for the next wave');
    }
  }
  if (strengths[weakestFirst[0]!] === 0) return plantings;
  for (const row of weakestFirst) {
    const wall = lanes[row]!.plants.find(({ kind }) => kind === 'wall');
    if (!wall) propose('wall', row, COLUMNS.walls);
    else if (wall.col + 1 < COLS) propose('thorns', row, [wall.col + 1], 'will prick whoever stands to eat the Stump');
    if (sightIn(lawn, row) < COLS) propose('mine', row, COLUMNS.mines.toReversed(), 'pushes the fog back cheaply');
    else propose('mine', row, COLUMNS.mines, 'is cheap, and will be armed for the next wave');
  }
  return plantings;
}
