// A hero as a change of belongings would leave them. The rules make these changes, and previews try them out.
import type { Armor, Item, Potion, Weapon } from '../../content/data/catalogue.ts';
import type { Hero, View } from '../view.ts';
import { gripWith, placeOf, weaponsOf } from './gear.ts';
import { gainsOf, isLasting } from './potions.ts';

const lessOne = (places: number[], place: number): number[] => places.toSpliced(places.indexOf(place), 1);

export function withItem(view: View, hero: Hero, item: Item): Hero {
  const list = item.type === 'spell' ? 'spells' : 'pack';
  return { ...hero, [list]: [...hero[list], placeOf(view, item)] };
}

/** A spare goes before the one in use. */
export function withoutItem(view: View, hero: Hero, item: Item): Hero {
  const place = placeOf(view, item);
  const list = (['pack', 'spells', 'weapons', 'armor'] as const).find((one) => hero[one].includes(place))!;
  return { ...hero, [list]: lessOne(hero[list], place) };
}

export function withEquipped(view: View, hero: Hero, item: Weapon | Armor): Hero {
  const slot = item.type === 'weapon' ? 'weapons' : 'armor';
  const worn = item.type === 'weapon' ? gripWith(weaponsOf(view, hero), item) : [item];
  const places = worn.map((one) => placeOf(view, one));
  return { ...hero, [slot]: places, pack: places.reduce(lessOne, [...hero.pack, ...hero[slot]]) };
}

export function withStowed(view: View, hero: Hero, item: Item): Hero {
  const place = placeOf(view, item);
  const slot = item.type === 'weapon' ? 'weapons' : 'armor';
  return { ...hero, [slot]: lessOne(hero[slot], place), pack: [...hero.pack, place] };
}

export function withDrunk(view: View, hero: Hero, potion: Potion): Hero {
  const gains = gainsOf(hero, potion);
  const after = withoutItem(view, hero, potion);
  for (const [attribute, gain] of gains) after[attribute] += gain;
  if (gains.some(([attribute]) => isLasting(attribute))) after.tonics++;
  return after;
}
