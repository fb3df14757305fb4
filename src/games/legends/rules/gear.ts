import type { Armor, Item, Potion, Weapon } from '../content/data/catalogue.ts';
import type { LegendsEvent } from './events.ts';
import { resale } from './queries/gear.ts';
import { withDrunk, withEquipped, withItem, withStowed, withoutItem } from './queries/kit.ts';
import { priceHere } from './queries/markets.ts';
import { billOf, outfitPlan } from './queries/outfit.ts';
import { gainsOf } from './queries/potions.ts';
import type { ItemVerb } from './queries/refusals.ts';
import type { Hero, View } from './view.ts';

function buy(view: View, hero: Hero, item: Item): LegendsEvent {
  const gold = priceHere(view, item);
  Object.assign(hero, withItem(view, hero, item), { gold: hero.gold - gold });
  return { type: 'bought', hero: hero.name, item: item.name, gold };
}

function sell(view: View, hero: Hero, item: Item): LegendsEvent {
  Object.assign(hero, withoutItem(view, hero, item), { gold: hero.gold + resale(item) });
  return { type: 'sold', hero: hero.name, item: item.name, gold: resale(item) };
}

function equip(view: View, hero: Hero, item: Item): LegendsEvent {
  Object.assign(hero, withEquipped(view, hero, item as Weapon | Armor));
  return { type: 'equipped', hero: hero.name, item: item.name };
}

function unequip(view: View, hero: Hero, item: Item): LegendsEvent {
  Object.assign(hero, withStowed(view, hero, item));
  return { type: 'unequipped', hero: hero.name, item: item.name };
}

function use(view: View, hero: Hero, item: Item): LegendsEvent {
  const gains = gainsOf(hero, item as Potion);
  Object.assign(hero, withDrunk(view, hero, item as Potion));
  return { type: 'drank', hero: hero.name, item: item.name, gains };
}

/** Each is given only what has passed `refusalOf`, and so an item of the type that it takes. */
export const HANDLINGS: Readonly<Record<ItemVerb, (view: View, hero: Hero, item: Item) => LegendsEvent>> = {
  buy,
  sell,
  use,
  equip,
  unequip,
};

export function find(view: View, hero: Hero, item: Item): LegendsEvent {
  Object.assign(hero, withItem(view, hero, item));
  return { type: 'found', hero: hero.name, item: item.name };
}

export function give(view: View, hero: Hero, receiver: Hero, gift: Item | number): LegendsEvent {
  const names = { hero: hero.name, to: receiver.name };
  if (typeof gift === 'number') {
    hero.gold -= gift;
    receiver.gold += gift;
    return { type: 'gave', ...names, item: null, gold: gift };
  }
  Object.assign(hero, withoutItem(view, hero, gift));
  Object.assign(receiver, withItem(view, receiver, gift));
  return { type: 'gave', ...names, item: gift.name, gold: 0 };
}

export function outfit(view: View, only?: Hero): LegendsEvent[] {
  const errands = outfitPlan(view, only);
  const events = errands.map(({ verb, hero, item }) => HANDLINGS[verb](view, hero, item));
  return [...events, { type: 'outfitted', gold: billOf(errands) }];
}
