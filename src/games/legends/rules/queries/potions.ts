import type { Potion } from '../../content/data/catalogue.ts';
import type { Attribute } from '../../content/heroes.ts';
import type { Hero } from '../view.ts';
import { fullHealth } from './heroes.ts';

/** Past a potion's own level, this many more double what it restores. */
const LEVELS_TO_DOUBLE = 4;

export const isLasting = (attribute: Attribute): boolean => attribute !== 'health' && attribute !== 'mana';

/** A tonic is a potion that raises something for good. */
export const isTonic = (potion: Potion): boolean => potion.attributes.some(isLasting);

/** A body takes one tonic for each level. Without that, gold alone would make a hero invincible. */
export const canTakeTonic = (hero: Hero): boolean => hero.tonics < hero.level;

/** How much a potion gives. What it restores grows with its drinker, so that it stays of use as health does. */
export function potency(hero: Hero, potion: Potion, attribute: Attribute): number {
  if (isLasting(attribute)) return potion.increase;
  const levelsPast = Math.max(0, hero.level - potion.level);
  return Math.round(potion.increase * (1 + levelsPast / LEVELS_TO_DOUBLE));
}

function roomFor(hero: Hero, attribute: Attribute): number {
  if (attribute === 'health') return fullHealth(hero) - hero.health;
  if (attribute === 'mana') return hero.fullMana - hero.mana;
  return canTakeTonic(hero) ? Infinity : 0;
}

/** What a potion would do for a hero now. */
export function gainsOf(hero: Hero, potion: Potion): [Attribute, number][] {
  const gains = potion.attributes.map((attribute): [Attribute, number] => {
    const gain = Math.min(roomFor(hero, attribute), potency(hero, potion, attribute));
    return [attribute, gain];
  });
  return gains.filter(([, gain]) => gain > 0);
}
