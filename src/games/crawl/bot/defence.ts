// How the bot stays alive: it steps out of harm's way, and spends its pack when a fight goes badly.
import type { Advice } from '../../../engine/game.ts';
import { lowest } from '../../../engine/numbers.ts';
import { WAYS, apart, beside, wayTo } from '../../../grid/area.ts';
import { BREEDS } from '../content/breeds.ts';
import type { ItemId } from '../content/items.ts';
import { terrainAt } from '../content/terrain.ts';
import { blowOn, blowsToKill, riposteOf } from '../rules/queries/combat.ts';
import { peril, threatAt } from '../rules/queries/danger.ts';
import { isComing, isGuardian, isHunting, stepsTo } from '../rules/queries/foes.ts';
import { packedBy } from '../rules/queries/gear.ts';
import { isSafeGround, isStandingInFlames } from '../rules/queries/ground.ts';
import { targetOf } from '../rules/queries/targets.ts';
import type { Monster, View } from '../rules/view.ts';
import { nameOf } from '../text/describe.ts';
import { ifAllowed, useFirstOf } from './advice.ts';
import { healingOf } from './kit.ts';

/** A fight is worth an item when it would cost this share of the hero's health, or this much outright. */
const DEAR_FIGHT = { share: 0.6, health: 25 } as const;
/** Steps within which a monster on its way counts as part of the fight, and within which the fight has begun. */
const JOINING_RANGE = 3;
const ENGAGED_RANGE = 2;
/** Ground that could catch fire counts for this much of a monster alongside. */
const FIRE_RISK = 0.5;

function sidestep(view: View, why: string): Advice | undefined {
  const { chart, hero, foes } = view;
  if (hero.conditions.held) return undefined;
  const isEscape = (way: number): boolean => {
    const cell = beside(chart, hero.at, way);
    if (!isSafeGround(hero, terrainAt(chart, cell)) || threatAt(view, cell) > 0) return false;
    // A step toward a target would be an attack.
    return !targetOf(view, way);
  };
  const riskOf = (way: number): number => {
    const cell = beside(chart, hero.at, way);
    const alongside = foes.filter((foe) => apart(chart, foe.at, cell) === 1).length;
    return alongside + (terrainAt(chart, cell).burns ? FIRE_RISK : 0);
  };
  const way = lowest(WAYS.filter(isEscape), riskOf);
  return way === undefined ? undefined : ifAllowed(view, { verb: 'move', way }, why);
}

/** The one monster that is aiming at the hero, if a blow would kill it first. */
function attackerToKill(view: View): Monster | undefined {
  const { chart, hero, foes } = view;
  const [attacker, ...others] = foes.filter(({ aim }) => aim.includes(hero.at));
  if (!attacker || others.length > 0 || stepsTo(view, attacker) !== 1) return undefined;
  return blowOn(chart, foes, hero, attacker) >= attacker.health ? attacker : undefined;
}

export function dodge(view: View): Advice | undefined {
  const { chart, hero } = view;
  if (isStandingInFlames(view)) return sidestep(view, `Get out of the ${terrainAt(chart, hero.at).name}.`);
  if (threatAt(view, hero.at) === 0) return undefined;
  const attacker = attackerToKill(view);
  if (!attacker) return sidestep(view, 'A big attack is about to hit your square: step off the marks.');
  const way = wayTo(chart, hero.at, attacker.at);
  return ifAllowed(view, { verb: 'move', way }, `Kill the ${nameOf(attacker)} before it lands its attack.`);
}

function escapesFrom(foes: readonly Monster[]): ItemId[] {
  if (!foes.some(isHunting)) return [];
  // The guardian neither sleeps nor fears.
  return foes.some(isGuardian) ? ['teleport'] : ['sleep', 'teleport', 'fear'];
}

export function survive(view: View): Advice | undefined {
  const { hero, foes } = view;
  const danger = peril(view);
  if (danger < hero.health) return undefined;
  // In a fight a cure must give more than the turn takes, or it only puts off the end.
  const uselessUpTo = foes.length > 0 ? danger : 0;
  const cures = packedBy(hero).filter((item) => healingOf(hero, item) > uselessUpTo);
  return useFirstOf(view, [...cures, ...escapesFrom(foes)], (name) => `The next turn could kill you: use the ${name}.`);
}

/**
 * Health that it would cost to cut down the hunters nearby, one after another. Each strikes back at all blows but the
 * last, and is reckoned to land a blow on every other turn that it spends waiting.
 */
function priceOfFight(view: View): number {
  let turnsSoFar = 0;
  let price = 0;
  for (const foe of view.foes) {
    const range = isComing(foe) ? JOINING_RANGE : 1;
    if (!isHunting(foe) || stepsTo(view, foe) > range) continue;
    const blows = blowsToKill(view, foe);
    price += riposteOf(view, foe) * (blows - 1 + turnsSoFar / 2);
    turnsSoFar += blows;
  }
  return price;
}

/** What would help in this fight, the best first. */
function trumpsFor(view: View): ItemId[] {
  const { foes } = view;
  const { unseen, stony, hasted } = view.hero.conditions;
  const canBeTricked = !foes.some(isGuardian);
  const isEngaged = foes.some((foe) => stepsTo(view, foe) <= ENGAGED_RANGE);
  const isCrowd = foes.length > 1;
  const canBurn = foes.some((foe) => !foe.conditions.burning && !BREEDS[foe.breed].fireproof);
  const areAllFree = foes.every((foe) => !foe.conditions.held);

  const trumps: ItemId[] = [];
  if (canBeTricked && !unseen) trumps.push('invisibility');
  trumps.push('lightning');
  if (canBurn) trumps.push('flames');
  if (isEngaged && !stony) trumps.push('stoneskin');
  if (isEngaged && canBeTricked) trumps.push('sleep');
  if (isEngaged && isCrowd && !hasted) trumps.push('haste');
  if (canBeTricked && isCrowd && areAllFree) trumps.push('snares');
  return trumps;
}

export function turnTheTide(view: View): Advice | undefined {
  const price = priceOfFight(view);
  const isDear = price >= Math.min(view.hero.health * DEAR_FIGHT.share, DEAR_FIGHT.health);
  // Nothing is worth saving for after the guardian.
  const isLastFight = price > 0 && view.foes.some(isGuardian);
  if (!isDear && !isLastFight) return undefined;
  const why = (name: string): string => `A plain fight would cost about ${Math.round(price)} health: use the ${name}.`;
  return useFirstOf(view, trumpsFor(view), why);
}
