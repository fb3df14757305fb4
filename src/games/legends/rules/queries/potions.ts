import type { Potion } from '../../content/data/catalogue.ts';
import type { Attribute } from '../../content/heroes.ts';
import type { Hero } from '../view.ts';
import { fullHealth } from './heroes.ts';

export const isLasting = (attribute: Attribute): boolean => attribute !== 'health' && attribute !== 'mana';

/** A body takes one lasting potion for each level. Without that, gold alone would make a hero invincible. */
export const canTakeTonic = (hero: Hero): boolean => hero.tonics < hero.level;

/** How much a potion gives. It restores a quarter more for each level that its drinker is past it. */
export function potency(hero: Hero, potion: Potion, attribute: Attribute): number {
  if (isLasting(attribute)) return potion.increase;
  return Math.round(potion.increase * (1 + Math.max(0, hero.level - potion.level) / 4));
}

/** What a potion would do for a hero now. */
export function gainsOf(hero: Hero, potion: Potion): [Attribute, number][] {
  const room = (attribute: Attribute): number => {
    if (isLasting(attribute)) return canTakeTonic(hero) ? potion.increase : 0;
    return attribute === 'health' ? fullHealth(hero) - hero.health : hero.fullMana - hero.mana;
  };
  return potion.attributes
    .map((attribute): [Attribute, number] => [attribute, Math.min(room(attribute), potency(hero, potion, attribute))])
    .filter(([, gain]) => gain > 0);
}
