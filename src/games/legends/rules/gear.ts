import type { Armor, Item, Potion, Weapon } from '../content/data/catalogue.ts';
import type { LegendsEvent } from './events.ts';
import { gripWith, placeOf, resale, weaponsOf } from './queries/gear.ts';
import { gainsOf, isLasting } from './queries/potions.ts';
import type { Hero, View } from './view.ts';

/** Takes an item from the first of these lists that holds it. */
function takeFrom(place: number, ...lists: number[][]): void {
  const list = lists.find((one) => one.includes(place))!;
  list.splice(list.indexOf(place), 1);
}

export function buy(view: View, hero: Hero, item: Item): LegendsEvent {
  hero.gold -= item.cost;
  const list = item.type === 'spell' ? hero.spells : hero.pack;
  list.push(placeOf(view, item));
  return { type: 'bought', hero: hero.name, item: item.name, gold: item.cost };
}

/** A spare goes before the one in use. */
export function sell(view: View, hero: Hero, item: Item): LegendsEvent {
  takeFrom(placeOf(view, item), hero.pack, hero.spells, hero.weapons, hero.armor);
  hero.gold += resale(item);
  return { type: 'sold', hero: hero.name, item: item.name, gold: resale(item) };
}

export function equip(view: View, hero: Hero, item: Weapon | Armor): LegendsEvent {
  const slot = item.type === 'weapon' ? 'weapons' : 'armor';
  const worn = item.type === 'weapon' ? gripWith(weaponsOf(view, hero), item) : [item];
  hero.pack.push(...hero[slot]);
  hero[slot] = worn.map((one) => placeOf(view, one));
  for (const place of hero[slot]) takeFrom(place, hero.pack);
  return { type: 'equipped', hero: hero.name, item: item.name };
}

export function unequip(view: View, hero: Hero, item: Item): LegendsEvent {
  takeFrom(placeOf(view, item), hero.weapons, hero.armor);
  hero.pack.push(placeOf(view, item));
  return { type: 'unequipped', hero: hero.name, item: item.name };
}

export function drink(view: View, hero: Hero, potion: Potion): LegendsEvent {
  const gains = gainsOf(hero, potion);
  for (const [attribute, gain] of gains) hero[attribute] += gain;
  if (gains.some(([attribute]) => isLasting(attribute))) hero.tonics++;
  takeFrom(placeOf(view, potion), hero.pack);
  return { type: 'drank', hero: hero.name, item: potion.name, gains };
}
