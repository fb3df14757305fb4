// The arithmetic of a fight. The rules, the look command and the bot all use it, so a forecast is what happens.
import { apart, beside, wayTo } from '../../../../grid/area.ts';
import { BREEDS } from '../../content/breeds.ts';
import { CONDITIONS } from '../../content/conditions.ts';
import { HERO } from '../../content/hero.ts';
import { terrainAt } from '../../content/terrain.ts';
import type { Attack } from '../events.ts';
import type { Hero, Known, Monster } from '../view.ts';
import { armourOf, perk } from './gear.ts';
import type { Ground } from './ground.ts';

export function blowOf(ground: Ground, hero: Hero): number {
  const fury = hero.health * 2 <= hero.fullHealth ? perk(hero, 'fury') : 0;
  const blow = HERO.blow + hero.might + perk(hero, 'blow') + fury;
  return terrainAt(ground, hero.at).wet && !perk(hero, 'lightFooted') ? Math.ceil(blow / 2) : blow;
}

export function shotOf(hero: Hero, monster?: Monster): number {
  return monster && BREEDS[monster.breed].shelled ? 0 : perk(hero, 'shot') + hero.might;
}

export function isUnaware(monster: Monster): boolean {
  return monster.alert === 0;
}

/** Where a hammer would drive a monster, or -1 when it has no room. */
export function roomBehind(ground: Ground, monsters: readonly Monster[], hero: Hero, monster: Monster): number {
  const behind = beside(ground, monster.at, Math.max(0, wayTo(ground, hero.at, monster.at)));
  const isBlocked = terrainAt(ground, behind).solid || monsters.some(({ at }) => at === behind);
  return isBlocked || BREEDS[monster.breed].gait === 'rooted' ? -1 : behind;
}

/** The hero's next blow on a monster. */
export function blowOn(ground: Ground, monsters: readonly Monster[], hero: Hero, monster: Monster): number {
  const crush = perk(hero, 'crush');
  const isPinned =
    crush > 0 && apart(ground, hero.at, monster.at) === 1 && roomBehind(ground, monsters, hero, monster) < 0;
  return blowOf(ground, hero) * (isUnaware(monster) ? 2 + perk(hero, 'ambush') : 1) + (isPinned ? crush : 0);
}

/** A monster's blow before armour, where it stands now. */
export function strengthOf(ground: Ground, monsters: readonly Monster[], hero: Hero, monster: Monster): number {
  const { strength, pack, flies, gait } = BREEDS[monster.breed];
  const isMate = (other: Monster): boolean =>
    other.id !== monster.id && other.breed === monster.breed && apart(ground, other.at, hero.at) === 1;
  const total = strength + (pack ? monsters.filter(isMate).length : 0);
  return terrainAt(ground, monster.at).wet && !flies && gait !== 'swims' ? Math.ceil(total / 2) : total;
}

/** What an attack takes from the hero: never less than 1. */
export function woundFrom(hero: Hero, damage: number, attack: Attack): number {
  if (attack === 'riposte') damage -= perk(hero, 'parry');
  else if (attack !== 'blow') damage = Math.ceil(damage / (perk(hero, 'warded') ? 2 : 1)) + perk(hero, 'exposed');
  return Math.max(1, damage - armourOf(hero));
}

export function burnOf(hero: Hero): number {
  return CONDITIONS.burning.damage! * (perk(hero, 'flammable') ? 2 : 1);
}

export interface Forecast {
  /** The hero's next blow, and what the monster strikes back for. */
  deals: number;
  takes: number;
  blowsToKill: number;
  blowsToDie: number;
}

/** A plain exchange of blows from where the two stand, leaving out poison, fire, healing and big attacks. */
export function forecast({ chart, foes, hero }: Known, foe: Monster): Forecast {
  const deals = blowOn(chart, foes, hero, foe);
  const later = hero.conditions.unseen ? deals : blowOn(chart, foes, hero, { ...foe, alert: 1 });
  const takes = woundFrom(hero, strengthOf(chart, foes, hero, foe), 'riposte');
  const blowsToKill = 1 + Math.ceil(Math.max(0, foe.health - deals) / later);
  return { deals, takes, blowsToKill, blowsToDie: Math.ceil(hero.health / takes) };
}
