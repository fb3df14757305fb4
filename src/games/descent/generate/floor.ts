// Making a floor, by hill-climbing: move one hazard, prove the floor again, and keep the move unless it is worse. Plain
// draws are often solvable, but next to none has the knots that are wanted. The climb may pass through floors that cannot
// be finished, since those are often a move away from one with more knots. Work is counted and never timed, so a seed
// gives the same floor on every machine.
import { seedDice, type Dice } from '../../../engine/dice.ts';
import type { Progress } from '../../../engine/game.ts';
import { DEPTHS, LONG_SHOTS_FROM, type WayDown } from '../content/floors.ts';
import { canHaveTrove } from '../content/kinds.ts';
import type { VowId } from '../content/vows.ts';
import { Hunt, type Layout } from './hunt.ts';
import { drawPlacing, layoutOf, nudged, type Placing } from './placing.ts';
import { prove } from './prove.ts';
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
  /** How far it is from what was asked for. */
  flaws: number;
  work: number;
}

/** In turns of the solver. */
export const BUDGET = 600_000;
/** The shares of it after which a floor will do that lacks only a nicety, or only the knots beyond its depth's least. */
const SETTLING = { nicety: 0.07, knots: 0.28 };
/** A maze is given up after so many tries with no gain. */
const PATIENCE = 120;
const WORK = { site: 100, placing: 1 };
const FLAW = {
  unproved: 2,
  beast: 1,
  missingKnot: 8,
  extraKnot: 6,
  hardKnot: 4,
  loudStart: 3,
  lostGems: 2,
  noTrove: 1,
};
/** Above this floor the plain way asks for no knot of three clues. */
const HARD_KNOTS_FROM = 4;

function attempt({ rank, depth, way, vows }: Order, site: Site, placing: Placing): Attempt {
  const layout = layoutOf(site, placing);
  const hunt = new Hunt(site.ground, layout, vows);
  const { knots, work } = prove(hunt);
  const missing = knotsOn(rank, depth, way) - knots.length;
  const found = { site, layout, knots, placing, hunt, work, isProved: hunt.beastsLeft === 0 };
  let flaws = missing > 0 ? missing * FLAW.missingKnot : -missing * FLAW.extraKnot;
  if (!found.isProved) return { ...found, flaws: flaws + FLAW.unproved + FLAW.beast * hunt.beastsLeft };

  if (way === 1 && depth < HARD_KNOTS_FROM) flaws += FLAW.hardKnot * knots.filter((clues) => clues > 2).length;
  // A run begins with a walk, and not with a riddle.
  if (depth === 1 && (site.ground.fields[0]!.heard[layout.start]! & layout.lairs[0]!) !== 0) flaws += FLAW.loudStart;
  if (!site.gems.every((cell) => hunt.isVisited(cell))) flaws += FLAW.lostGems;
  if (!canHaveTrove(site.ground.fields.map(({ id }) => id))) return { ...found, flaws };
  // Looking for a trove takes several proofs, so it waits for a floor that has its knots.
  const caves = missing === 0 ? troveCaves(hunt, layout) : [];
  const trove = findTrove(hunt, layout, vows, caves);
  return { ...found, trove, work: work * (1 + caves.length), flaws: flaws + (trove ? 0 : FLAW.noTrove) };
}

function willDo({ flaws, knots }: Attempt, depth: number, shareSpent: number): boolean {
  if (flaws < FLAW.extraKnot) return flaws === 0 || shareSpent > SETTLING.nicety;
  return shareSpent > SETTLING.knots && knots.length >= DEPTHS[depth - 1]!.leastKnots;
}

/** The least flawed of the proved floors that the budget finds, so one that runs out has fewer knots and no less proof. */
function search(order: Order, stock: Stock, dice: Dice, budget: number, progress: Progress): Attempt | undefined {
  const { depth } = order;
  let best: Attempt | undefined;
  let current: Attempt | undefined;
  let stale = 0;
  for (let spent = 0; spent < budget && !(best && willDo(best, depth, spent / budget)); spent += WORK.placing) {
    if (++stale > PATIENCE) current = undefined;
    if (!current) spent += WORK.site;
    const site = current?.site ?? drawSite(DEPTHS[depth - 1]!, stock, dice);
    const placing = site && (current ? nudged(site, current.placing, dice) : drawPlacing(site, dice));
    if (!site || !placing) continue;

    const next = attempt(order, site, placing);
    spent += next.work;
    if (!current || next.flaws < current.flaws) stale = 0;
    if (!current || next.flaws <= current.flaws) current = next;
    if (next.isProved && next.flaws < (best?.flaws ?? Infinity)) best = next;
    progress(`Proving floor ${depth}`, Math.min(1, spent / budget));
  }
  return best;
}

export function makeFloor(order: Order, progress: Progress, budget = BUDGET): Floor {
  const { seed, depth, way } = order;
  const dice = seedDice(seed, `floor ${depth} ${way}`);
  const kinds = kindsOn(seed, depth, way);
  const full: Stock = { kinds, wantsLongShots: depth >= LONG_SHOTS_FROM };
  const thin: Stock = { kinds, wantsLongShots: false };
  // The second search has thousands of tries at a floor that is easy to prove, so it does not fail in practice.
  const floor = search(order, full, dice, budget, progress) ?? search(order, thin, dice, BUDGET, progress);
  if (!floor) throw new Error(`No floor ${depth} could be proved.`);
  const { site, layout, knots, hunt } = floor;
  const isTroveOwed = !floor.trove && canHaveTrove(kinds);
  const trove = isTroveOwed ? findTrove(hunt, layout, order.vows, troveCaves(hunt, layout)) : floor.trove;
  return { site, layout, knots, trove };
}
