// Answers to a row that is losing. Each plant is tried in the few squares that suit it and the forecast is run again,
// so the bot needs no rule for which plant beats which zombie.
import { COLS } from '../content/lawn.ts';
import { PLANTS, type PlantKind } from '../content/plants.ts';
import type { Lawn } from '../rules/view.ts';
import { lossIn } from './forecast.ts';
import { COLUMNS, afterPlanting, firepowerOf, frontOf, isFree, type Lane, type Planting } from './lanes.ts';

export interface Rescue extends Planting {
  /** Sun saved for each sun spent. */
  worth: number;
  canWait: boolean;
}

const EVERY_COL = [...Array(COLS).keys()];
/** A loss smaller than this, in sun, is not worth answering. */
const TRIVIAL_LOSS = 20;
/** A rescue that would do as well this many seconds later can wait for a sun-maker. */
const SLACK = 9;
/** What shoots or pricks goes on being useful, so only this share of its price is put down to one rescue. */
const LASTING_COST_SHARE = 0.4;
/** A bomb is weighed for squares whose middle is this near a zombie, a little less than its blast reaches. */
const BOMB_REACH = 1.4;

function isInBombReach({ zombies }: Lane, col: number): boolean {
  return zombies.some(({ x }) => Math.abs(x - 0.5 - col) < BOMB_REACH);
}

/** The few columns worth weighing for a plant, in a row under attack. */
function columnsFor(kind: PlantKind, lane: Lane): number[] {
  const { behaviour } = PLANTS[kind];
  const free = EVERY_COL.filter((col) => isFree(lane, col));
  const inTheirWay = free.filter((col) => col <= frontOf(lane));
  switch (behaviour.type) {
    case 'make-sun':
    case 'shine':
      return [];
    case 'push':
      return free.slice(0, 1);
    case 'explode':
      // One that burns the whole row does as well from any square.
      return behaviour.cols >= COLS ? free.slice(0, 1) : free.filter((col) => isInBombReach(lane, col));
    case 'shoot':
    case 'lob':
      return COLUMNS.shooters.filter((col) => inTheirWay.includes(col)).slice(0, 1);
    case 'block':
      // As far out as shooters could need it.
      return inTheirWay.filter((col) => col <= COLUMNS.walls[0]).slice(-1);
    case 'prick':
      return inTheirWay.slice(-1);
    case 'trap':
    case 'swallow':
      return inTheirWay.reverse();
  }
}

/** Undefined unless it saves more than it costs. `losses` holds each lane's forecast without it. */
function weigh(planting: Planting, lanes: Lane[], losses: number[]): Rescue | undefined {
  const { kind, row, col } = planting;
  const { price, behaviour } = PLANTS[kind];
  const isShooter = firepowerOf(kind) > 0;
  const after = afterPlanting(lanes, planting);
  let saved = 0;
  for (let at = 0; at < lanes.length; at++) {
    if (after[at] !== lanes[at]) saved = saved + losses[at]! - lossIn(after[at]!);
  }
  const isLasting = isShooter || behaviour.type === 'prick';
  const cost = isLasting ? price * LASTING_COST_SHARE : price;
  if (saved < cost) return undefined;
  const canWait = isShooter && lossIn(after[row]!, SLACK) < TRIVIAL_LOSS;
  return { kind, row, col, worth: saved / cost, canWait };
}

/** Every purchase that is worth making, whether or not there is the sun for it, the best first. */
export function rescuesFor(lawn: Lawn, lanes: Lane[], losses: number[]): Rescue[] {
  const kinds = lawn.seeds.filter((kind) => lawn.waits[kind] === 0);
  const rescues: Rescue[] = [];
  lanes.forEach((lane, row) => {
    if (losses[row]! < TRIVIAL_LOSS) return;
    for (const kind of kinds) {
      for (const col of columnsFor(kind, lane)) {
        const rescue = weigh({ kind, row, col }, lanes, losses);
        if (rescue) rescues.push(rescue);
      }
    }
  });
  return rescues.sort((first, second) => second.worth - first.worth);
}
