// Where the bot goes when nothing is attacking it. It searches again on every turn for the cheapest way to a goal.
import type { Advice } from '../../../engine/game.ts';
import { bearingOf, wayTo } from '../../../grid/area.ts';
import { BARRED, cheapest, type Toll } from '../../../grid/cheapest.ts';
import { DEPTHS } from '../content/depths.ts';
import { HERO } from '../content/hero.ts';
import { ITEMS } from '../content/items.ts';
import { CODE, TERRAINS, terrainAt, type Terrain, type TerrainId } from '../content/terrain.ts';
import { spell } from '../rules/commands.ts';
import { guardedSquares, threatAt } from '../rules/queries/danger.ts';
import { isGuardian } from '../rules/queries/foes.ts';
import { harms, isFrontier, isWayOn } from '../rules/queries/ground.ts';
import type { View } from '../rules/view.ts';
import { firstAdvice } from './advice.ts';
import { isFailing, wants } from './kit.ts';

/** In steps that the bot would rather walk. */
const TOLL = { hazard: 30, eachDamage: 15, fountain: 25, monster: 20, water: 2 } as const;
/** The health that a trap or a scorching square is reckoned to cost, over any damage of its own. */
const SURPRISE_DAMAGE = 6;

/** How far the bot will go to reach a goal. */
interface Daring {
  spendsKeys: boolean;
  /** The most health that it will lose on one square. */
  health: number;
  walksThroughFire: boolean;
}

const CAREFUL: Daring = { spendsKeys: false, health: 0, walksThroughFire: false };
const UNLOCKING: Daring = { ...CAREFUL, spendsKeys: true };
/** Enough for a trap, but not for lava. */
const BOLD: Daring = { ...UNLOCKING, health: 6 };
const DESPERATE: Daring = { spendsKeys: true, health: Infinity, walksThroughFire: true };

type Goal = (cell: number) => boolean;

function hazardToll(ground: Terrain, daring: Daring): number {
  if (ground === TERRAINS.fire && !daring.walksThroughFire) return BARRED;
  const surprise = ground.scorches || ground.trap ? SURPRISE_DAMAGE : 0;
  const damage = (ground.damage ?? 0) + surprise;
  return damage > daring.health ? BARRED : TOLL.hazard + TOLL.eachDamage * damage;
}

function tolls(view: View, isGoal: Goal, daring: Daring): Toll {
  const { chart, hero } = view;
  const guarded = guardedSquares(view);
  const doorToll = daring.spendsKeys && hero.pouch.key > 0 ? 1 : BARRED;
  return (cell) => {
    const ground = terrainAt(chart, cell);
    if (ground.solid) return ground === TERRAINS.door ? doorToll : BARRED;
    if (ground.bare) return guarded.size > 0 && guarded.has(cell) ? TOLL.monster : 1;
    // Stairs and fountains work on whoever crosses them, whether or not that was meant.
    if (ground === TERRAINS.stairs) return isGoal(cell) ? 1 : BARRED;
    if (ground.heals) return isGoal(cell) ? 1 : TOLL.fountain;
    if (harms(hero, ground)) return hazardToll(ground, daring);
    return ground.wet ? TOLL.water : 1;
  };
}

function reasonToGo(view: View, goal: number): string {
  const { chart, hero } = view;
  const where = bearingOf(chart, hero.at, goal);
  const item = chart.items[goal];
  if (item === 'crown' || wants(view, item)) return `Fetch the ${ITEMS[item].name}, ${where}.`;
  if (chart.terrain[goal] === CODE.stairs) return `Take the stairs, ${where}: a new depth heals you.`;
  if (chart.terrain[goal] === CODE.fountain) return `Drink at the fountain, ${where}.`;
  if (chart.terrain[goal] === CODE.door) return `Unlock the door, ${where}.`;
  return `Explore the nearest unseen ground, ${where}.`;
}

/** The first step toward the nearest goal, if one can be reached. */
function headFor(view: View, isGoal: Goal, daring: Daring): Advice | undefined {
  const { chart, hero } = view;
  const path = cheapest(chart, hero.at, tolls(view, isGoal, daring), (cell) => cell !== hero.at && isGoal(cell));
  if (!path) return undefined;
  const next = path[0]!;
  if (threatAt(view, next) > 0) return { command: 'wait', why: 'Let the big attack fall before you go on.' };
  return { command: spell({ verb: 'move', way: wayTo(chart, hero.at, next) }), why: reasonToGo(view, path.at(-1)!) };
}

function headForGround(view: View, terrain: TerrainId, daring: Daring): Advice | undefined {
  const squares = view.chart.terrain;
  const code = CODE[terrain];
  // A search that finds nothing covers the whole level.
  if (!squares.includes(code)) return undefined;
  return headFor(view, (cell) => squares[cell] === code, daring);
}

const missingHealth = ({ hero }: View): number => hero.fullHealth - hero.health;

/** None of a fountain's healing would be wasted. */
const isThirsty = (view: View): boolean => missingHealth(view) >= TERRAINS.fountain.heals!;

function isWorthAVisit(view: View, cell: number): boolean {
  const { chart, hero } = view;
  const ground = terrainAt(chart, cell);
  if (ground.heals) return isThirsty(view);
  if (wants(view, chart.items[cell])) return true;
  if (ground === TERRAINS.stairs || harms(hero, ground)) return false;
  return isFrontier(chart, cell);
}

type Plan = (view: View) => Advice | undefined;

const attackGuardian: Plan = (view) => {
  const guardian = view.foes.find(isGuardian);
  return guardian && headFor(view, (cell) => cell === guardian.at, BOLD);
};

const drinkWhenThirsty: Plan = (view) => (isThirsty(view) ? headForGround(view, 'fountain', CAREFUL) : undefined);

/** A new depth heals. */
const descendWhenFailing: Plan = (view) =>
  isFailing(view.hero) ? headForGround(view, 'stairs', UNLOCKING) : undefined;

const exploreAsHealthAllows: Plan = (view) => {
  const isHealthy = view.hero.health > view.hero.fullHealth / 2;
  return headFor(view, (cell) => isWorthAVisit(view, cell), isHealthy ? BOLD : CAREFUL);
};

/** A fountain cannot be taken along, so it is worth whatever the stairs will not heal. */
const drinkBeforeLeaving: Plan = (view) => {
  const healedByStairs = view.depth === DEPTHS.length ? 0 : view.hero.fullHealth * HERO.rest;
  return missingHealth(view) > healedByStairs ? headForGround(view, 'fountain', CAREFUL) : undefined;
};

const leaveLevel: Plan = (view) => headFor(view, (cell) => isWayOn(view.chart, cell), UNLOCKING);

const exploreBehindDoors: Plan = (view) => headFor(view, (cell) => isWorthAVisit(view, cell), UNLOCKING);

const waitOutFire: Plan = ({ chart }) =>
  chart.terrain.includes(CODE.fire) ? { command: 'wait', why: 'Wait for the fire to die down.' } : undefined;

const forceAWay: Plan = (view) => {
  const { chart } = view;
  const showsMore = (cell: number): boolean => !terrainAt(chart, cell).solid && isFrontier(chart, cell);
  return headFor(view, (cell) => isWayOn(chart, cell) || showsMore(cell), DESPERATE);
};

/** The first that can be carried out wins. The last three are for when no way on is open. */
const PLANS: readonly Plan[] = [
  attackGuardian,
  drinkWhenThirsty,
  descendWhenFailing,
  exploreAsHealthAllows,
  drinkBeforeLeaving,
  leaveLevel,
  exploreBehindDoors,
  waitOutFire,
  forceAWay,
];

export function roam(view: View): Advice | undefined {
  return firstAdvice(PLANS, (plan) => plan(view));
}
