// The arithmetic of a fight. The rules, the look command and the bot all use it, so a forecast is what happens.
import { apart, beside, wayTo } from '../../../../grid/area.ts';
import { BREEDS } from '../../content/breeds.ts';
import { CONDITIONS } from '../../content/conditions.ts';
import { HERO } from '../../content/hero.ts';
import { terrainAt } from '../../content/terrain.ts';
import type { Attack } from '../events.ts';
import type { Hero, Monster, View } from '../view.ts';
import { isUnaware } from './foes.ts';
import { armourOf, hasPerk, perk } from './gear.ts';
import type { Ground } from './ground.ts';

const AMBUSH_TIMES = 2;

const halved = (amount: number): number => Math.ceil(amount / 2);

/** The hero's blow, before anything about its victim counts. */
export function blowOf(ground: Ground, hero: Hero): number {
  const isBloodied = hero.health * 2 <= hero.fullHealth;
  const fury = isBloodied ? perk(hero, 'fury') : 0;
  const blow = HERO.blow + hero.might + perk(hero, 'blow') + fury;
  const isWading = terrainAt(ground, hero.at).wet && !hasPerk(hero, 'lightFooted');
  return isWading ? halved(blow) : blow;
}

/** Where a hammer would drive a monster beside the hero, if it has room. */
export function roomBehind(
  ground: Ground,
  monsters: readonly Monster[],
  hero: Hero,
  monster: Monster,
): number | undefined {
  if (BREEDS[monster.breed].gait === 'rooted') return undefined;
  const way = wayTo(ground, hero.at, monster.at);
  const behind = beside(ground, monster.at, way);
  const isBlocked = terrainAt(ground, behind).solid || monsters.some(({ at }) => at === behind);
  return isBlocked ? undefined : behind;
}

/** What a hammer adds against a monster that it cannot drive back. */
function crushOn(ground: Ground, monsters: readonly Monster[], hero: Hero, monster: Monster): number {
  const crush = perk(hero, 'crush');
  if (crush === 0 || apart(ground, hero.at, monster.at) !== 1) return 0;
  return roomBehind(ground, monsters, hero, monster) === undefined ? crush : 0;
}

/** The hero's next blow on a monster. */
export function blowOn(ground: Ground, monsters: readonly Monster[], hero: Hero, monster: Monster): number {
  const times = isUnaware(monster) ? AMBUSH_TIMES + perk(hero, 'ambush') : 1;
  return blowOf(ground, hero) * times + crushOn(ground, monsters, hero, monster);
}

export function shotOn(hero: Hero, monster: Monster): number {
  return BREEDS[monster.breed].shelled ? 0 : perk(hero, 'shot') + hero.might;
}

function matesBesideHero(ground: Ground, monsters: readonly Monster[], hero: Hero, { id, breed }: Monster): number {
  const mates = monsters.filter((other) => other.id !== id && other.breed === breed);
  return mates.filter(({ at }) => apart(ground, at, hero.at) === 1).length;
}

/** A monster's blow before armour, where it stands now. */
export function strengthOf(ground: Ground, monsters: readonly Monster[], hero: Hero, monster: Monster): number {
  const { strength, pack, flies, gait } = BREEDS[monster.breed];
  const total = strength + (pack ? matesBesideHero(ground, monsters, hero, monster) : 0);
  const isHinderedByWater = !flies && gait !== 'swims';
  return isHinderedByWater && terrainAt(ground, monster.at).wet ? halved(total) : total;
}

function beforeArmour(hero: Hero, damage: number, attack: Attack): number {
  if (attack === 'blow') return damage;
  if (attack === 'riposte') return damage - perk(hero, 'parry');
  const warded = hasPerk(hero, 'warded') ? halved(damage) : damage;
  return warded + perk(hero, 'exposed');
}

/** What an attack takes from the hero: never less than 1. */
export function woundFrom(hero: Hero, damage: number, attack: Attack): number {
  return Math.max(1, beforeArmour(hero, damage, attack) - armourOf(hero));
}

/** What a turn of burning takes from the hero. */
export function burnOf(hero: Hero): number {
  return CONDITIONS.burning.damage! * (hasPerk(hero, 'flammable') ? 2 : 1);
}

/** What a monster strikes back for. */
export function riposteOf({ chart, foes, hero }: View, foe: Monster): number {
  return woundFrom(hero, strengthOf(chart, foes, hero, foe), 'riposte');
}

export function blowsToKill({ chart, foes, hero }: View, foe: Monster): number {
  const first = blowOn(chart, foes, hero, foe);
  // The first blow ends an ambush, unless the hero cannot be seen.
  const isRousedByIt = isUnaware(foe) && !hero.conditions.unseen;
  const later = isRousedByIt ? blowOn(chart, foes, hero, { ...foe, alert: 1 }) : first;
  return 1 + Math.ceil(Math.max(0, foe.health - first) / later);
}

export interface Forecast {
  /** The hero's next blow, and what the monster strikes back for. */
  deals: number;
  takes: number;
  blowsToKill: number;
  blowsToDie: number;
}

/** A plain exchange of blows from where the two stand, leaving out poison, fire, healing and big attacks. */
export function forecast(view: View, foe: Monster): Forecast {
  const { chart, foes, hero } = view;
  const deals = blowOn(chart, foes, hero, foe);
  const takes = riposteOf(view, foe);
  return { deals, takes, blowsToKill: blowsToKill(view, foe), blowsToDie: Math.ceil(hero.health / takes) };
}
