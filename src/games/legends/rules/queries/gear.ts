import type { Armor, Item, Spell, Weapon } from '../../content/data/catalogue.ts';
import { MOST_SPELLS, PACK_SIZE } from '../../content/heroes.ts';
import type { Hero, View } from '../view.ts';

export const itemAt = (view: View, index: number): Item => view.catalogue.items[index]!;
export const belongings = (hero: Hero): number[] => [...hero.weapons, ...hero.armor, ...hero.spells, ...hero.pack];

export const hasRoom = (hero: Hero): boolean => hero.pack.length < PACK_SIZE;
export const canLearn = (hero: Hero): boolean => hero.spells.length < MOST_SPELLS;
export const placeOf = (view: View, item: Item): number => view.catalogue.items.indexOf(item);

export const weaponsOf = (view: View, hero: Hero): Weapon[] =>
  hero.weapons.map((item) => view.catalogue.items[item] as Weapon);
export const spellsOf = (view: View, hero: Hero): Spell[] =>
  hero.spells.map((item) => view.catalogue.items[item] as Spell);
export const armorOf = (view: View, hero: Hero): Armor | undefined =>
  hero.armor.map((item) => view.catalogue.items[item] as Armor)[0];

/** What the hands hold after taking up a weapon: beside another if both fit, else in place of the weaker. */
export function gripWith(held: readonly Weapon[], weapon: Weapon): Weapon[] {
  const kept = weapon.hands === 2 ? [] : held.filter(({ hands }) => hands === 1);
  return [...kept.sort((a, b) => b.damage - a.damage).slice(0, 1), weapon];
}

export const resale = ({ cost }: { cost: number }): number => Math.floor(cost / 2);
