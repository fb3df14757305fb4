// Where the bot goes when nothing is attacking it.
import type { Advice } from '../../../engine/game.ts';
import { bearingOf, wayTo } from '../../../grid/area.ts';
import { cheapest, type Toll } from '../../../grid/cheapest.ts';
import { BREEDS } from '../content/breeds.ts';
import { DEPTHS } from '../content/depths.ts';
import { HERO } from '../content/hero.ts';
import { ITEMS } from '../content/items.ts';
import { CODE, TERRAINS, terrainAt } from '../content/terrain.ts';
import { spell } from '../rules/commands.ts';
import { guardedSquares, threatAt } from '../rules/queries/danger.ts';
import { harms, isFrontier } from '../rules/queries/ground.ts';
import type { View } from '../rules/view.ts';
import { wants } from './kit.ts';

/** In steps that the bot would rather walk. */
const TOLL = { hazard: 30, eachDamage: 15, fountain: 25, monster: 20, water: 2 } as const;

/** `spare` is the health that may be spent on one square of harmful ground. */
function tolls(view: View, isGoal: (cell: number) => boolean, spare: number): Toll {
  const { chart, hero } = view;
  const guarded = guardedSquares(view);
  return (cell) => {
    const ground = terrainAt(chart, cell);
    if (ground.solid) return ground === TERRAINS.door && hero.pouch.key > 0 && spare > 0 ? 1 : 0;
    if (ground.bare) return guarded.size > 0 && guarded.has(cell) ? TOLL.monster : 1;
    if (ground === TERRAINS.stairs) return Number(isGoal(cell));
    if (ground.heals) return isGoal(cell) ? 1 : TOLL.fountain;
    if (!harms(hero, ground)) return ground.wet ? TOLL.water : 1;
    const damage = (ground.damage ?? 0) + (ground.scorches || ground.trap ? 6 : 0);
    const isBarred = damage > spare || (ground === TERRAINS.fire && spare < Infinity);
    return isBarred ? 0 : TOLL.hazard + TOLL.eachDamage * damage;
  };
}

function purpose(view: View, goal: number): string {
  const { chart, hero } = view;
  const where = bearingOf(chart, hero.at, goal);
  const item = chart.items[goal];
  if (item === 'crown' || wants(view, item)) return `Fetch the ${ITEMS[item].name}, ${where}.`;
  if (chart.terrain[goal] === CODE.stairs) return `Take the stairs, ${where}: a new depth heals you.`;
  if (chart.terrain[goal] === CODE.fountain) return `Drink at the fountain, ${where}.`;
  return chart.terrain[goal] === CODE.door
    ? `Unlock the door, ${where}.`
    : `Explore the nearest unseen ground, ${where}.`;
}

function head(view: View, isGoal: (cell: number) => boolean, spare: number): Advice | undefined {
  const { chart, hero } = view;
  const path = cheapest(chart, hero.at, tolls(view, isGoal, spare), (cell) => cell !== hero.at && isGoal(cell));
  if (!path) return undefined;
  if (threatAt(view, path[0]!) > 0) return { command: 'wait', why: 'Let the big attack fall before you go on.' };
  return { command: spell({ verb: 'move', way: wayTo(chart, hero.at, path[0]!) }), why: purpose(view, path.at(-1)!) };
}

export function roam(view: View): Advice {
  const { chart, hero, depth, foes } = view;
  const missing = hero.fullHealth - hero.health;
  const isLast = depth === DEPTHS.length;
  const isFountain = (cell: number): boolean => chart.terrain[cell] === CODE.fountain;
  const isStairs = (cell: number): boolean => chart.terrain[cell] === CODE.stairs;
  const isCrown = (cell: number): boolean => chart.items[cell] === 'crown';
  const isThirsty = missing >= TERRAINS.fountain.heals!;
  const isWorthwhile = (cell: number): boolean => {
    const ground = terrainAt(chart, cell);
    if (ground.heals) return isThirsty;
    return (
      wants(view, chart.items[cell]) || (ground !== TERRAINS.stairs && !harms(hero, ground) && isFrontier(chart, cell))
    );
  };
  const spare = hero.health * 2 > hero.fullHealth ? 6 : 0;
  const isSpent = hero.health * 3 < hero.fullHealth;
  const guardian = foes.find(({ breed }) => BREEDS[breed].guardian);
  const isPastRest = isLast ? missing > 0 : missing > hero.fullHealth * HERO.rest;
  const isWayOn = (cell: number): boolean => isStairs(cell) || isCrown(cell);

  return (
    (guardian && head(view, (cell) => cell === guardian.at, 6)) ||
    (isThirsty && chart.terrain.includes(CODE.fountain) && head(view, isFountain, 0)) ||
    (isSpent && chart.terrain.includes(CODE.stairs) && head(view, isStairs, 1)) ||
    head(view, isWorthwhile, spare) ||
    (isPastRest && head(view, isFountain, 0)) ||
    head(view, isWayOn, 1) ||
    head(view, isWorthwhile, 1) ||
    (chart.terrain.includes(CODE.fire) && { command: 'wait', why: 'Wait for the fire to die down.' }) ||
    head(view, (cell) => isWayOn(cell) || (!terrainAt(chart, cell).solid && isFrontier(chart, cell)), Infinity) || {
      command: 'wait',
      why: 'No way on is known.',
    }
  );
}
