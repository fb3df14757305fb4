// Where the bot goes when nothing is attacking it. It searches again on every turn for the cheapest way to a goal.
import { apart, bearingOf, neighbours, wayTo } from '../../../grid/area.ts';
import { BARRED, cheapest, type Toll } from '../../../grid/cheapest.ts';
import { DEPTHS } from '../content/depths.ts';
import { ITEMS } from '../content/items.ts';
import { RANKS } from '../content/ranks.ts';
import { CODE, TERRAINS, terrainAt, type Terrain, type TerrainId } from '../content/terrain.ts';
import { guardedSquares } from '../rules/queries/danger.ts';
import { isGuardian } from '../rules/queries/foes.ts';
import { harms, isFrontier, isWayOn } from '../rules/queries/ground.ts';
import type { View } from '../rules/view.ts';
import { firstPlan, type Plan } from './advice.ts';
import { isFailing, wants } from './kit.ts';
import { bargainOf } from './offers.ts';

/** In steps that the bot would rather walk. */
const TOLL = { hazard: 30, eachDamage: 15, fountain: 25, monster: 20, water: 2, unseen: 3 } as const;
/** The health that a trap or a scorching square is reckoned to cost, over any damage of its own. */
const SURPRISE_DAMAGE = 6;

/** On the last level, and once the bell is about to toll, nothing is fetched from farther than so many steps. */
const SHORT_ERRAND = 8;
/** Turns before the bell at which the bot makes for the stairs. */
const TIME_TO_LEAVE = 75;

/** How far the bot will go to reach a goal. */
interface Daring {
  spendsKeys: boolean;
  /** The most health that it will lose on one square. */
  health: number;
  walksThroughFire: boolean;
  /** It takes unseen ground for floor, until it sees otherwise. */
  hopes?: true;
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
    if (ground === TERRAINS.unknown) return daring.hopes ? TOLL.unseen : BARRED;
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
  if (item && (item === 'crown' || wants(view, goal))) return `Fetch the ${ITEMS[item].name}, ${where}.`;
  if (chart.terrain[goal] === CODE.stairs) return `Take the stairs, ${where}: a new depth heals you.`;
  if (chart.terrain[goal] === CODE.stall) return `Spend your gold at the stall, ${where}.`;
  if (chart.terrain[goal] === CODE.fountain) return `Drink at the fountain, ${where}.`;
  if (chart.terrain[goal] === CODE.door) return `Unlock the door, ${where}.`;
  return `Explore the nearest unseen ground, ${where}.`;
}

/** The first step toward the nearest goal, if one can be reached. */
function headFor(view: View, isGoal: Goal, daring: Daring, most = Infinity): Plan | undefined {
  const { chart, hero } = view;
  const anywhere = tolls(view, isGoal, daring);
  const nearby: Toll = (cell) => (apart(chart, cell, hero.at) > most ? BARRED : anywhere(cell));
  const path = cheapest(
    chart,
    hero.at,
    most < Infinity ? nearby : anywhere,
    (cell) => cell !== hero.at && isGoal(cell),
  );
  if (!path || path.length > most) return undefined;
  return { command: { verb: 'move', way: wayTo(chart, hero.at, path[0]!) }, why: reasonToGo(view, path.at(-1)!) };
}

function headForGround(view: View, terrain: TerrainId, daring: Daring): Plan | undefined {
  const squares = view.chart.terrain;
  const code = CODE[terrain];
  // A search that finds nothing covers the whole level.
  if (!squares.includes(code)) return undefined;
  return headFor(view, (cell) => squares[cell] === code, daring);
}

const isLate = ({ bell }: View): boolean => bell.tolls > 0 || bell.turns <= TIME_TO_LEAVE;

const missingHealth = ({ hero }: View): number => hero.fullHealth - hero.health;

/** None of a fountain's healing would be wasted. */
const isThirsty = (view: View): boolean => missingHealth(view) >= TERRAINS.fountain.heals!;

function holdsSomething(view: View, cell: number): boolean {
  const ground = terrainAt(view.chart, cell);
  if (ground.heals) return isThirsty(view);
  return ground === TERRAINS.stall ? bargainOf(view) !== undefined : wants(view, cell);
}

function isWorthAVisit(view: View, cell: number): boolean {
  const { chart, hero } = view;
  const ground = terrainAt(chart, cell);
  if (holdsSomething(view, cell)) return !isLate(view) || chart.items[cell] === 'key';
  if (ground.heals) return false;
  if (ground === TERRAINS.stairs || harms(hero, ground)) return false;
  return isFrontier(chart, cell);
}

type Aim = (view: View) => Plan | undefined;

const attackGuardian: Aim = (view) => {
  const guardian = view.foes.find(isGuardian);
  return guardian && headFor(view, (cell) => cell === guardian.at, BOLD);
};

const drinkWhenThirsty: Aim = (view) => {
  const hasTime = !isLate(view) && (view.depth < DEPTHS.length || isFailing(view.hero));
  return isThirsty(view) && hasTime ? headForGround(view, 'fountain', CAREFUL) : undefined;
};

/** A new depth heals. */
const descendWhenFailing: Aim = (view) => (isFailing(view.hero) ? headForGround(view, 'stairs', UNLOCKING) : undefined);

const fetchWhatIsNear: Aim = (view) => {
  if (view.depth < DEPTHS.length && !isLate(view)) return undefined;
  return headFor(view, (cell) => holdsSomething(view, cell), CAREFUL, SHORT_ERRAND);
};

const leaveBeforeTheBell: Aim = (view) => {
  if (!isLate(view)) return undefined;
  const { chart, hero } = view;
  const isForKey = (cell: number): boolean => chart.items[cell] === 'key';
  return (
    headForGround(view, 'stairs', UNLOCKING) ?? (hero.pouch.key === 0 ? headFor(view, isForKey, UNLOCKING) : undefined)
  );
};

/** The crown and the keys are on the chart from the start, though the ways to them are not. */
const makeForTheCrown: Aim = (view) => {
  const { chart, depth } = view;
  if (depth < DEPTHS.length) return undefined;
  const headForItem = (item: string): Plan | undefined =>
    headFor(view, (cell) => chart.items[cell] === item, { ...UNLOCKING, hopes: true });
  const isLockedOut = view.hero.pouch.key === 0 && !chart.terrain.includes(CODE.doorway);
  return (isLockedOut ? undefined : headForItem('crown')) ?? headForItem('key');
};

const exploreAsHealthAllows: Aim = (view) => {
  const isHealthy = view.hero.health > view.hero.fullHealth / 2 && !isLate(view);
  return headFor(view, (cell) => isWorthAVisit(view, cell), isHealthy ? BOLD : CAREFUL);
};

/** A fountain cannot be taken along, so it is worth whatever the stairs will not heal. */
const drinkBeforeLeaving: Aim = (view) => {
  const healedByStairs = view.depth === DEPTHS.length ? 0 : view.hero.fullHealth * RANKS[view.rank - 1]!.rest;
  return missingHealth(view) > healedByStairs && !isLate(view) ? headForGround(view, 'fountain', CAREFUL) : undefined;
};

const leaveLevel: Aim = (view) => headFor(view, (cell) => isWayOn(view.chart, cell), UNLOCKING);

/** A lesser guardian that is out of sight still has the key. */
const seekTheKeyBearer: Aim = (view) => {
  if (view.smell === 'none' || view.depth === DEPTHS.length) return undefined;
  return headFor(
    view,
    (cell) => neighbours(view.chart, cell).some((next) => view.chart.terrain[next] === CODE.door),
    BOLD,
  );
};

const exploreBehindDoors: Aim = (view) => headFor(view, (cell) => isWorthAVisit(view, cell), UNLOCKING);

const waitOutFire: Aim = ({ chart }) =>
  chart.terrain.includes(CODE.fire) ? { command: { verb: 'wait' }, why: 'Wait for the fire to die down.' } : undefined;

const forceAWay: Aim = (view) => {
  const { chart } = view;
  const showsMore = (cell: number): boolean => !terrainAt(chart, cell).solid && isFrontier(chart, cell);
  return headFor(view, (cell) => isWayOn(chart, cell) || showsMore(cell), DESPERATE);
};

/** The first that can be carried out wins. The last four are for when no way on is open. */
const AIMS: readonly Aim[] = [
  attackGuardian,
  drinkWhenThirsty,
  descendWhenFailing,
  fetchWhatIsNear,
  leaveBeforeTheBell,
  makeForTheCrown,
  exploreAsHealthAllows,
  drinkBeforeLeaving,
  leaveLevel,
  exploreBehindDoors,
  waitOutFire,
  forceAWay,
  seekTheKeyBearer,
];

export function roam(view: View): Plan | undefined {
  return firstPlan(AIMS, (aim) => aim(view));
}
