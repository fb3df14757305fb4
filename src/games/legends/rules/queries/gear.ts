// A hero holds each item as its place in the catalogue.
import { lowest } from '../../../../engine/numbers.ts';
import type { Armor, Item, Spell, Weapon } from '../../content/data/catalogue.ts';
import { HANDS, MOST_SPELLS, PACK_SIZE } from '../../content/heroes.ts';
import type { Hero, View } from '../view.ts';

export const itemAt = (view: View, place: number): Item => view.catalogue.items[place]!;
export const placeOf = (view: View, item: Item): number => view.catalogue.items.indexOf(item);
export const distinctItems = (view: View, places: number[]): Item[] =>
  [...new Set(places)].map((place) => itemAt(view, place));

export const belongings = (hero: Hero): number[] => [...hero.weapons, ...hero.armor, ...hero.spells, ...hero.pack];
export const isInUse = (hero: Hero, place: number): boolean =>
  hero.weapons.includes(place) || hero.armor.includes(place);
export const hasRoom = (hero: Hero): boolean => hero.pack.length < PACK_SIZE;
export const canLearn = (hero: Hero): boolean => hero.spells.length < MOST_SPELLS;

export const packOf = (view: View, hero: Hero): Item[] => hero.pack.map((place) => itemAt(view, place));
export const weaponsOf = (view: View, hero: Hero): Weapon[] =>
  hero.weapons.map((place) => itemAt(view, place) as Weapon);
export const spellsOf = (view: View, hero: Hero): Spell[] => hero.spells.map((place) => itemAt(view, place) as Spell);
export const armorOf = (view: View, hero: Hero): Armor | undefined =>
  hero.armor.map((place) => itemAt(view, place) as Armor)[0];

/** The spells that a hero has the mana for now. */
export const castableSpells = (view: View, hero: Hero): Spell[] =>
  spellsOf(view, hero).filter(({ mana }) => mana <= hero.mana);

export const copiesInPack = (view: View, hero: Hero, item: Item): number =>
  packOf(view, hero).filter((one) => one === item).length;

/** What the hands hold after taking up a weapon: beside another if both fit, else in place of the weaker. */
export function gripWith(held: readonly Weapon[], weapon: Weapon): Weapon[] {
  if (weapon.hands === HANDS) return [weapon];
  const light = held.filter(({ hands }) => hands < HANDS);
  const strongest = lowest(light, ({ damage }) => -damage);
  return strongest ? [strongest, weapon] : [weapon];
}

export const resale = ({ cost }: Item): number => Math.floor(cost / 2);
