// How the bot attacks.
import type { Advice } from '../../../engine/game.ts';
import { lowest } from '../../../engine/numbers.ts';
import { WAYS, apart, wayTo } from '../../../grid/area.ts';
import { BARRED, cheapest, type Toll } from '../../../grid/cheapest.ts';
import { BREEDS } from '../content/breeds.ts';
import { TERRAINS, terrainAt } from '../content/terrain.ts';
import { blowOf, blowsToKill, riposteOf, shotOn } from '../rules/queries/combat.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { foeAt, isComing, isUnaware, staysPut, stepsTo } from '../rules/queries/foes.ts';
import { isSafeGround } from '../rules/queries/ground.ts';
import { firstInLine, targetOf } from '../rules/queries/targets.ts';
import type { Monster, View } from '../rules/view.ts';
import { nameOf } from '../text/describe.ts';
import { firstAdvice, ifAllowed } from './advice.ts';
import type { Memory } from './memory.ts';

/** After this many turns in which nothing has happened, a monster that is not alongside is ignored. */
const PATIENCE = 8;
/** The bot goes no farther than this many steps after a monster that keeps its distance. */
const PURSUIT_RANGE = 8;
/** A monster this near will be alongside after one turn's wait. */
const ARRIVING_RANGE = 2;
/** Arrows kept for the guardian, once it is smelt. */
const SPARE_ARROWS = 3;
/** A sleeper is this much as urgent as it would be awake. */
const SLEEPER_URGENCY = 0.1;

/** The harm that each blow spent on a monster puts an end to. */
function urgencyOf(view: View, foe: Monster): number {
  const urgency = riposteOf(view, foe) / blowsToKill(view, foe);
  return foe.asleep ? urgency * SLEEPER_URGENCY : urgency;
}

export function strike(view: View): Advice | undefined {
  if (view.foes.length === 0) return undefined;
  const choices = WAYS.flatMap((way) => {
    const target = targetOf(view, way);
    return target ? [{ way, foe: target.foe }] : [];
  });
  const best = lowest(choices, ({ foe }) => -urgencyOf(view, foe));
  if (!best) return undefined;
  const { way, foe } = best;
  const blows = blowsToKill(view, foe);
  const price = riposteOf(view, foe) * (blows - 1);
  if (foe.asleep && price >= view.hero.health / 2) return undefined;
  const outlook = blows === 1 ? 'one blow kills it' : `${blows} blows kill it`;
  return ifAllowed(view, { verb: 'move', way }, `Attack the ${nameOf(foe)}: ${outlook}.`);
}

function isWorthAnArrow({ chart, hero, smell }: View, foe: Monster): boolean {
  const { shoots, bursts, gait, guardian } = BREEDS[foe.breed];
  if (foe.asleep || shotOn(hero, foe) === 0) return false;
  const isSavingArrows = smell !== 'none' && hero.pouch.arrows <= SPARE_ARROWS;
  if (isSavingArrows && !guardian) return false;
  if (shoots) return true;
  // These can be walked round.
  if (gait === 'rooted' || gait === 'wanders') return false;
  // One is best not met up close, and the other will not come close.
  if (bursts || foe.loot) return true;
  return foe.health > blowOf(chart, hero);
}

export function shoot(view: View): Advice | undefined {
  if (view.foes.length === 0) return undefined;
  return firstAdvice(WAYS, (way) => {
    const foe = firstInLine(view, way);
    if (!foe || !isWorthAnArrow(view, foe)) return undefined;
    return ifAllowed(view, { verb: 'shoot', way }, `Shoot the ${nameOf(foe)} while it cannot strike back.`);
  });
}

/** It has no need to come to the hero, so waiting for it is no use. */
function fightsFromAfar(foe: Monster): boolean {
  if (isUnaware(foe)) return false;
  const { shoots, summons } = BREEDS[foe.breed];
  if (shoots && !shoots.holds) return true;
  return summons !== undefined && foe.summoned < summons.times;
}

/** One that stays put matters only while the hero is in its line. */
function isSniping({ chart, hero }: View, foe: Monster): boolean {
  if (!fightsFromAfar(foe)) return false;
  return !staysPut(foe) || wayTo(chart, hero.at, foe.at) >= 0;
}

function waitFor(view: View, foe: Monster): Advice | undefined {
  const isWading = terrainAt(view.chart, view.hero.at).wet;
  // Water halves the hero's blows, so it is left while there is time.
  if (isWading && stepsTo(view, foe) > ARRIVING_RANGE) return undefined;
  return { command: 'wait', why: `Let the ${nameOf(foe)} come to you, and strike first.` };
}

function closeIn(view: View, sniper: Monster): Advice | undefined {
  const { chart, hero } = view;
  const canCross = (cell: number): boolean => {
    const ground = terrainAt(chart, cell);
    if (!isSafeGround(hero, ground) || ground === TERRAINS.stairs) return false;
    if (threatAt(view, cell) > 0 || apart(chart, cell, hero.at) > PURSUIT_RANGE) return false;
    return cell === sniper.at || !foeAt(view, cell);
  };
  const toll: Toll = (cell) => (canCross(cell) ? 1 : BARRED);
  const path = cheapest(chart, hero.at, toll, (cell) => cell === sniper.at);
  if (!path) return undefined;
  const way = wayTo(chart, hero.at, path[0]!);
  return ifAllowed(view, { verb: 'move', way }, `Close in on the ${nameOf(sniper)}, which fights from afar.`);
}

/** Lets a hunter come the last step, so that the hero strikes first, and goes for those that keep their distance. */
export function manoeuvre(view: View, { quietTurns }: Memory): Advice | undefined {
  const { hero, foes } = view;
  if (quietTurns > PATIENCE || threatAt(view, hero.at) > 0) return undefined;
  const hunter = foes.find((foe) => isComing(foe) && !fightsFromAfar(foe));
  const sniper = foes.find((foe) => isSniping(view, foe));
  if (hunter && stepsTo(view, hunter) <= ARRIVING_RANGE) return waitFor(view, hunter);
  if (sniper) return closeIn(view, sniper);
  return hunter && waitFor(view, hunter);
}
