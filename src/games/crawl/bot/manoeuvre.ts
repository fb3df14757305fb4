// What the bot means to do about the monsters in sight, before it looks for anything cleverer.
import { WAYS, apart, wayTo } from '../../../grid/area.ts';
import { BARRED, cheapest, type Toll } from '../../../grid/cheapest.ts';
import { TERRAINS, terrainAt } from '../content/terrain.ts';
import { breedOf } from '../rules/queries/breed.ts';
import { foeAt, isComing, isGuardian, isHunting, keepsItsDistance, staysPut, stepsTo } from '../rules/queries/foes.ts';
import { isSafeGround } from '../rules/queries/ground.ts';
import { targetOf } from '../rules/queries/targets.ts';
import type { Monster, View } from '../rules/view.ts';
import { theName } from '../text/describe.ts';
import { firstPlan, ifAllowed, type Plan } from './advice.ts';
import type { Memory } from './memory.ts';

/** After this many turns in which nothing has happened, a monster that is not alongside is ignored. */
const PATIENCE = 8;
/** The bot goes no farther than this many steps after a monster that keeps its distance. */
const PURSUIT_RANGE = 8;
/** A monster this near will be alongside after one turn's wait. */
const ARRIVING_RANGE = 2;

function strike(view: View): Plan | undefined {
  return firstPlan(WAYS, (way) => {
    const foe = targetOf(view, way)?.foe;
    if (!foe || !isHunting(foe) || !(isComing(foe) || foe.conditions.held)) return undefined;
    return { command: { verb: 'move', way }, why: `Attack ${theName(foe)}.` };
  });
}

/** It has no need to come to the hero, or cannot, so waiting for it is no use. */
function mustBeFetched({ chart, hero }: View, foe: Monster): boolean {
  if (!isHunting(foe)) return false;
  // One that stays put matters only while the hero is in its line.
  if (staysPut(foe)) return keepsItsDistance(foe) && wayTo(chart, hero.at, foe.at) >= 0;
  const { summons, rallies, health } = breedOf(foe);
  if (summons && foe.summoned < summons.times && !isGuardian(foe)) return true;
  // A wounded guardian heals for as long as the hero waits.
  if (rallies && foe.health < health && apart(chart, hero.at, foe.at) > ARRIVING_RANGE) return true;
  const idleTurns = Math.max(foe.conditions.reeling ?? 0, foe.conditions.held ?? 0);
  return keepsItsDistance(foe) || idleTurns >= apart(chart, hero.at, foe.at);
}

function waitFor(view: View, foe: Monster): Plan | undefined {
  const isWading = terrainAt(view.chart, view.hero.at).wet;
  // Water halves the hero's blows, so it is left while there is time.
  if (isWading && stepsTo(view, foe) > ARRIVING_RANGE) return undefined;
  return { command: { verb: 'wait' }, why: `Let ${theName(foe)} come to you, and strike first.` };
}

function closeIn(view: View, quarry: Monster): Plan | undefined {
  const { chart, hero } = view;
  const canCross = (cell: number): boolean => {
    if (cell === quarry.at) return true;
    const ground = terrainAt(chart, cell);
    if (!isSafeGround(hero, ground) || ground === TERRAINS.stairs) return false;
    return apart(chart, cell, hero.at) <= PURSUIT_RANGE && !foeAt(view, cell);
  };
  const toll: Toll = (cell) => (canCross(cell) ? 1 : BARRED);
  const path = cheapest(chart, hero.at, toll, (cell) => cell === quarry.at);
  if (!path) return undefined;
  const way = wayTo(chart, hero.at, path[0]!);
  return ifAllowed(view, { verb: 'move', way }, `Close in on ${theName(quarry)}, which will not come to you.`);
}

/** Lets a hunter come the last step, so that the hero strikes first, and goes for those that keep their distance. */
export function manoeuvre(view: View, { standoff }: Memory): Plan | undefined {
  const { foes } = view;
  if (foes.length === 0) return undefined;
  const blow = strike(view);
  if (blow || standoff > PATIENCE) return blow;
  const hunter = foes.find((foe) => isComing(foe) && !mustBeFetched(view, foe));
  const quarry = foes.find((foe) => mustBeFetched(view, foe));
  if (hunter && stepsTo(view, hunter) <= ARRIVING_RANGE) return waitFor(view, hunter);
  if (quarry) return closeIn(view, quarry);
  // Once the bell has tolled, hunters are met on the way to the stairs.
  return hunter && view.bell.tolls === 0 ? waitFor(view, hunter) : undefined;
}
