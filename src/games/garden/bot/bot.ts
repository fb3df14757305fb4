import type { Advice, Bot } from '../../../engine/game.ts';
import { sumOf } from '../../../engine/numbers.ts';
import { TICKS_A_SECOND, ticks } from '../../../engine/time.ts';
import { levelAt, levelOf, plantsAt } from '../content/levels.ts';
import { COLS, PLANTS, ROWS, type Habit, type PlantKind } from '../content/plants.ts';
import type { Lawn, Plant, Square } from '../rules/state.ts';
import { around, covers } from '../rules/turn.ts';
import { canBuy, type View } from '../rules/view.ts';
import { chills, firepower, lossIn, type Lane } from './forecast.ts';

/** Ticks from one act to the next, which keeps it to what a person can do. */
const REACTION = 4;
/** Sun-makers fill the columns nearest the house, shooters the next, and walls stand before them. */
const FARM = [0, 1];
const BATTERY = [2, 3, 4, 5, 1, 0];
const RAMPART = [6, 7];
const EVERY_COL = [...Array(COLS).keys()];
/** A sun-maker planted later than this many seconds before the last wave does not pay. */
const PAYBACK = 35;
/** A rescue that would do as well this many seconds later can wait for a sun-maker. */
const SLACK = 9;
/** A loss smaller than this, in sun, is not worth answering. */
const TRIFLE = 20;

interface Move extends Square {
  kind: PlantKind;
  /** In place of the usual reason for its kind. */
  why?: string;
}

interface Rescue extends Move {
  /** Sun saved for each sun spent. */
  worth: number;
  canWait: boolean;
}

const wait = (why: string): Advice => ({ command: 'tick', why });

const isFree = ({ plants }: Lane, col: number): boolean => !plants.some((plant) => plant.col === col);
const front = ({ zombies }: Lane): number => zombies[0]?.x ?? COLS + 1;

function lanesOf({ plants, zombies, mowers }: Lawn): Lane[] {
  const lanes = mowers.map(({ state }): Lane => ({ plants: [], zombies: [], hasMower: state === 'ready' }));
  for (const plant of plants) lanes[plant.row]!.plants.push(plant);
  for (const zombie of zombies) {
    const isDoomed = mowers[zombie.row]!.state === 'running';
    if (!isDoomed) lanes[zombie.row]!.zombies.push(zombie);
  }
  for (const lane of lanes) {
    lane.plants.sort((first, second) => second.col - first.col);
    lane.zombies.sort((first, second) => first.x - second.x);
  }
  return plants.reduce((after, plant) => afterBurst(after, plant), lanes);
}

/** The rows once a plant has blown up, if it is the kind that does. */
function afterBurst(lanes: Lane[], plant: Square & { kind: PlantKind }): Lane[] {
  const { habit } = PLANTS[plant.kind];
  if (habit.type !== 'burst') return lanes;
  const area = around(plant, habit.rows, habit.cols);
  return lanes.map((lane) => {
    if (!lane.zombies.some((zombie) => covers(area, zombie))) return lane;
    const zombies = lane.zombies.map((one) =>
      covers(area, one) ? { ...one, health: one.health - habit.damage } : one,
    );
    return { ...lane, zombies: zombies.filter(({ health }) => health > 0) };
  });
}

function withPlant(lane: Lane, kind: PlantKind, row: number, col: number): Lane {
  const { health, habit } = PLANTS[kind];
  const plant: Plant = { kind, row, col, health, timer: 'first' in habit ? ticks(habit.first + 1) : 0 };
  return { ...lane, plants: [...lane.plants, plant].sort((first, second) => second.col - first.col) };
}

/** The few columns worth weighing for a plant, in a row under attack. */
function placesFor(kind: PlantKind, lane: Lane): number[] {
  const { habit } = PLANTS[kind];
  const { type } = habit;
  const free = EVERY_COL.filter((col) => isFree(lane, col));
  const before = free.filter((col) => col <= front(lane));
  if (type === 'shine') return [];
  if (type === 'burst' && habit.cols >= COLS) return free.slice(0, 1);
  if (type === 'burst') return free.filter((col) => lane.zombies.some(({ x }) => Math.abs(x - 0.5 - col) < 1.4));
  if (type === 'shoot') return BATTERY.filter((col) => before.includes(col)).slice(0, 1);
  // A wall goes as far out as shooters could need it. A trap can go anywhere on the zombies' way.
  return type === 'stand' ? before.filter((col) => col <= RAMPART[0]!).slice(-1) : before.reverse();
}

/** What follows "The Pipper" in a hint. */
const REASONS: Readonly<Record<Habit['type'], string>> = {
  shoot: 'adds the firepower that this row lacks',
  shine: 'pays for everything else, so grow it early',
  stand: 'will hold zombies up under fire',
  burst: 'will thin a crowd that would break through',
  lurk: 'will be armed by the time a zombie treads here',
  swallow: 'can swallow what is too tough to shoot down',
};

function sow({ kind, row, col, why }: Move): Advice {
  const { name, habit } = PLANTS[kind];
  return { command: `plant ${kind} ${row} ${col}`, why: `The ${name} ${why ?? REASONS[habit.type]}.` };
}

/** Every purchase that would save more than it costs in a row that is losing, the best first. */
function rescues(lawn: Lawn, lanes: Lane[]): Rescue[] {
  const losses = lanes.map((lane) => lossIn(lane));
  const found: Rescue[] = [];
  lanes.forEach((lane, row) => {
    if (losses[row]! < TRIFLE) return;
    for (const kind of plantsAt(lawn.level)) {
      if (lawn.waits[kind] > 0) continue;
      const { price, habit } = PLANTS[kind];
      // A shooter goes on being useful, so less of its price is put down to this one rescue.
      const cost = habit.type === 'shoot' ? price * 0.4 : price;
      for (const col of placesFor(kind, lane)) {
        const helped = withPlant(lane, kind, row, col);
        const after = habit.type === 'burst' ? afterBurst(lanes, { kind, row, col }) : lanes.with(row, helped);
        const saved = after.reduce((sum, one, at) => (one === lanes[at] ? sum : sum + losses[at]! - lossIn(one)), 0);
        if (saved < cost) continue;
        const canWait = habit.type === 'shoot' && lossIn(helped, SLACK) < TRIFLE;
        found.push({ kind, row, col, worth: saved / cost, canWait });
      }
    }
  });
  return found.sort((first, second) => second.worth - first.worth);
}

function farm(lawn: Lawn, lanes: Lane[]): Move | undefined {
  if (lawn.clock / TICKS_A_SECOND > levelAt(lawn.level).lasts - PAYBACK) return undefined;
  const losses = lanes.map((lane) => lossIn(lane));
  // From the middle outwards, which is the least way for a cursor to go.
  const safest = [2, 1, 3, 0, 4].sort((first, second) => losses[first]! - losses[second]!);
  for (const col of FARM) {
    const row = safest.find((one) => isFree(lanes[one]!, col) && front(lanes[one]!) > col + 3);
    if (row !== undefined) return { kind: 'sun-maker', row, col };
  }
  return undefined;
}

/** What to build while nothing is going wrong: first the weakest row's guns, then walls. */
function fortify(lawn: Lawn, lanes: Lane[]): Move[] {
  const has = (kind: PlantKind): boolean => lawn.level >= levelOf(kind);
  const strength = (row: number): number =>
    sumOf(lanes[row]!.plants, (plant) => firepower(plant) * (chills(plant) ? 2 : 1)) * (lanes[row]!.hasMower ? 1 : 0.7);
  const rows = Array.from({ length: ROWS }, (_, row) => row).sort((a, b) => strength(a) - strength(b));
  const place = (row: number, cols: number[]): number | undefined =>
    cols.find((col) => isFree(lanes[row]!, col) && col + 1 < front(lanes[row]!));
  const moves: Move[] = [];
  const add = (kind: PlantKind, row: number, cols: number[], why?: string): void => {
    const col = place(row, cols);
    if (col !== undefined && has(kind) && lawn.waits[kind] === 0) moves.push({ kind, row, col, why });
  };
  const weakest = rows.find((row) => place(row, BATTERY) !== undefined);
  if (weakest !== undefined) {
    const why = 'strengthens your weakest row for the next wave';
    if (strength(weakest) > 0 && !lanes[weakest]!.plants.some(chills)) add('slowing-shooter', weakest, BATTERY, why);
    if (strength(weakest) > 0) add('double-shooter', weakest, BATTERY, why);
    add('shooter', weakest, BATTERY, why);
  }
  for (const row of strength(rows[0]!) > 0 ? rows : []) {
    const isWalled = lanes[row]!.plants.some(({ kind }) => kind === 'wall');
    if (!isWalled) add('wall', row, RAMPART);
    add('mine', row, [COLS - 2, COLS - 1], 'is cheap, and will be armed for the next wave');
  }
  return moves;
}

/** Sun kept back for a blast, once the waves are big enough to call for one. */
function reserve(lawn: Lawn): number {
  const isLate = lawn.wave >= levelAt(lawn.level).waves.length - 1;
  return isLate && lawn.level >= levelOf('bomb') && lawn.waits.bomb === 0 ? PLANTS.bomb.price : 0;
}

function plan({ lawn, options }: View): Advice {
  if (lawn.result) return wait('The lawn is being cleared.');
  if (lawn.tokens.length > 0 && !options.autoCollect)
    return { command: 'collect', why: 'Pick the sun up before it fades.' };
  if (!plantsAt(lawn.level).some((kind) => canBuy(lawn, kind))) return wait('You cannot buy anything yet.');

  const lanes = lanesOf(lawn);
  const affords = ({ kind }: Move): boolean => canBuy(lawn, kind);
  const saveFor = ({ kind, row }: Move): Advice =>
    wait(`Save your sun for the ${PLANTS[kind].name} that row ${row} needs.`);
  const needs = rescues(lawn, lanes);
  const growth = farm(lawn, lanes);
  const [best] = needs;
  const hasSlack = best?.canWait && needs.every(({ row }) => row === best.row);
  if (best && !(hasSlack && growth && affords(growth))) {
    const rescue = needs.find((one) => affords(one) && one.worth > best.worth / 2);
    return rescue ? sow(rescue) : saveFor(best);
  }
  if (growth && lawn.waits[growth.kind] === 0) return affords(growth) ? sow(growth) : saveFor(growth);

  const spare = lawn.sun - reserve(lawn) - (growth ? PLANTS[growth.kind].price : 0);
  const moves = fortify(lawn, lanes);
  // A lesser gun is no reason to stop saving for the best one.
  const move = moves.find(({ kind }, at) => PLANTS[kind].price <= spare && (at === 0 || firepower({ kind }) === 0));
  return move ? sow(move) : wait('The lawn will hold for now. Let the sun build up.');
}

function advise(view: View): Advice {
  const { actedAt, clock } = view.lawn;
  const advice = plan(view);
  const isTooSoon = actedAt !== null && clock - actedAt < REACTION;
  return isTooSoon && advice.command !== 'tick' ? wait(`In a moment: ${advice.command}. ${advice.why}`) : advice;
}

/** It keeps nothing between turns. */
export const gardener: Bot<View> = { advise };
