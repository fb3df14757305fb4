// Making a floor, by hill-climbing: move one hazard, prove the floor again, and keep the move unless it is worse. Plain
// draws are often solvable, but next to none has the knots that are wanted. The climb may pass through floors that cannot
// be finished, since those are often a move away from one with more knots. Work is counted and never timed, so a seed
// gives the same floor on every machine.
import { seedDice, type Dice } from '../../../engine/dice.ts';
import type { Progress } from '../../../engine/game.ts';
import { DEPTHS, LONG_SHOTS_FROM, type WayDown } from '../content/floors.ts';
import { canHaveTrove } from '../content/kinds.ts';
import type { VowId } from '../content/vows.ts';
import { tamenessOf } from './bait.ts';
import { Hunt, type Layout } from './hunt.ts';
import { drawPlacing, layoutOf, nudged, type Placing } from './placing.ts';
import { prove, wander } from './prove.ts';
import { kindsOn, knotsOn } from './route.ts';
import { drawSite, type Site, type Stock } from './site.ts';
import { findTrove, troveCaves, type Trove } from './trove.ts';

/** All that a floor depends on. */
export interface Order {
  seed: string;
  rank: number;
  depth: number;
  way: WayDown;
  vows: readonly VowId[];
}

export interface Floor {
  site: Site;
  layout: Layout;
  /** The number of clues in each. */
  knots: number[];
  trove?: Trove;
}

interface Attempt extends Floor {
  placing: Placing;
  hunt: Hunt;
  isProved: boolean;
  /** The knots that it lacks, which is below 0 when it has too many. */
  missing: number;
  /** How far it is from what was asked for. */
  flaws: number;
  work: number;
}

/** All work is in turns of the solver. */
const BUDGET = 600_000;
const LAST_RESORT = 2000;
/** After so much, it asks only for the knots that it has found, if they are as many as its depth must have. */
const LOWERS_AFTER = 55_000;
/** So much goes on a floor that has its knots, to make it a better one. */
const POLISH = 30_000;
/** A maze is given up after so many tries with no gain. */
const PATIENCE = 120;
const WORK = { site: 100, placing: 1 };
const FLAW = {
  missingKnot: 8,
  extraKnot: 6,
  tame: 16,
  hardKnot: 4,
  loudStart: 3,
  unproved: 2,
  lostGems: 2,
  beast: 1,
  noTrove: 1,
};
/** Above this floor the plain way asks for no knot of three clues. */
const HARD_KNOTS_FROM = 4;

/** What is wrong with a proved floor that has its knots, with the trove that it can have. */
function polish({ depth, way, vows }: Order, tried: Attempt, toBeat: number): Attempt {
  const { site, layout, knots, hunt, work } = tried;
  let flaws = FLAW.extraKnot * Math.max(0, -tried.missing - (depth > 1 ? 1 : 0));
  flaws += FLAW.tame * tamenessOf(site.ground, layout, vows, knots.length + tried.missing);
  if (way === 1 && depth < HARD_KNOTS_FROM) flaws += FLAW.hardKnot * knots.filter((clues) => clues > 2).length;
  // A run begins with a walk, and not with a riddle.
  if (depth === 1 && (site.ground.fields[0]!.heard[layout.start]! & layout.lairs[0]!) !== 0) flaws += FLAW.loudStart;
  // The rest takes several proofs, which is wasted on a floor that has already lost.
  if (flaws > toBeat) return { ...tried, flaws: flaws + FLAW.lostGems + FLAW.noTrove, work: 3 * work };

  wander(hunt);
  if (!site.gems.every((cell) => hunt.isVisited(cell))) flaws += FLAW.lostGems;
  if (!canHaveTrove(site.ground.fields.map(({ id }) => id))) return { ...tried, flaws, work: 3 * work };
  const caves = troveCaves(hunt, layout);
  const trove = findTrove(hunt, layout, vows, caves);
  return { ...tried, trove, flaws: flaws + (trove ? 0 : FLAW.noTrove), work: (3 + caves.length) * work };
}

function attempt(order: Order, wanted: number, site: Site, placing: Placing, toBeat: number): Attempt {
  const layout = layoutOf(site, placing);
  const hunt = new Hunt(site.ground, layout, order.vows);
  const { knots, work } = prove(hunt);
  const { beastsLeft } = hunt;
  const missing = wanted - knots.length;
  const unpolished = FLAW.tame + FLAW.lostGems + FLAW.noTrove;
  const amiss = missing > 0 ? missing * FLAW.missingKnot : -missing * FLAW.extraKnot;
  const flaws = unpolished + amiss + (beastsLeft > 0 ? FLAW.unproved + FLAW.beast * beastsLeft : 0);
  const tried = { site, layout, knots, placing, hunt, work, missing, flaws, isProved: beastsLeft === 0 };
  return tried.isProved && missing <= 0 ? polish(order, tried, toBeat) : tried;
}

/** The least flawed of the proved floors that the budget finds, so one that runs out has fewer knots and no less proof. */
function search(order: Order, stock: Stock, dice: Dice, budget: number, progress: Progress): Attempt | undefined {
  const depth = DEPTHS[order.depth - 1]!;
  let wanted = knotsOn(order.rank, order.depth, order.way);
  let best: Attempt | undefined;
  let current: Attempt | undefined;
  let stale = 0;
  let enough = budget;
  for (let spent = 0; spent < enough && best?.flaws !== 0; spent += WORK.placing) {
    if (++stale > PATIENCE) current = undefined;
    if (!current) spent += WORK.site;
    const site = current?.site ?? drawSite(depth, stock, dice);
    const placing = site && (current ? nudged(site, current.placing, dice) : drawPlacing(site, dice));
    if (!site || !placing) continue;

    const next = attempt(order, wanted, site, placing, current?.flaws ?? Infinity);
    spent += next.work;
    if (!current || next.flaws < current.flaws) stale = 0;
    if (!current || next.flaws <= current.flaws) current = next;
    if (next.isProved && next.flaws < (best?.flaws ?? Infinity)) best = next;
    if (best && best.missing > 0 && best.knots.length >= depth.leastKnots && spent > LOWERS_AFTER) {
      wanted = best.knots.length;
      best = current = attempt(order, wanted, best.site, best.placing, Infinity);
      stale = 0;
    }
    if (best && best.missing <= 0) enough = Math.min(enough, spent + POLISH);
    progress(`Proving floor ${order.depth}`, Math.min(1, spent / Math.min(enough, spent + POLISH)));
  }
  return best;
}

export function makeFloor(order: Order, progress: Progress, budget = BUDGET): Floor {
  const { seed, depth, way } = order;
  const dice = seedDice(seed, `floor ${depth} ${way}`);
  const kinds = kindsOn(seed, depth, way);
  const full: Stock = { kinds, wantsLongShots: depth >= LONG_SHOTS_FROM };
  const thin: Stock = { kinds, wantsLongShots: false };
  let floor = search(order, full, dice, budget, progress);
  // Without long shots most draws can be proved, so this is soon over.
  while (!floor) floor = search(order, thin, dice, LAST_RESORT, progress);
  const { site, layout, knots, hunt } = floor;
  wander(hunt);
  const isTroveOwed = !floor.trove && canHaveTrove(kinds);
  const trove = isTroveOwed ? findTrove(hunt, layout, order.vows, troveCaves(hunt, layout)) : floor.trove;
  return { site, layout, knots, trove };
}
