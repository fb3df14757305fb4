import { STONY_ARMOUR } from '../../content/conditions.ts';
import { HERO } from '../../content/hero.ts';
import { ITEMS, SLOTS, isPouched, slotOf, type ItemId } from '../../content/items.ts';
import type { Perks } from '../../content/powers.ts';
import type { Hero } from '../view.ts';

const perkOf = (item: ItemId | null, name: keyof Perks): number => (item && ITEMS[item].perks?.[name]) ?? 0;

export function perk(hero: Hero, name: keyof Perks): number {
  const { weapon, bow, armour, charm } = hero.gear;
  return perkOf(weapon, name) + perkOf(bow, name) + perkOf(armour, name) + perkOf(charm, name);
}

export function armourOf(hero: Hero): number {
  return perk(hero, 'armour') + (hero.conditions.stony ? STONY_ARMOUR : 0);
}

export function wornBy(hero: Hero): ItemId[] {
  return SLOTS.flatMap((slot) => hero.gear[slot] ?? []);
}

export function isPacked(hero: Hero, item: ItemId): boolean {
  return hero.pack.some((stack) => stack.item === item);
}

export function fitsInPack(hero: Hero, item: ItemId): boolean {
  return hero.pack.length < HERO.pack || isPacked(hero, item);
}

export function hasRoomFor(hero: Hero, item: ItemId): boolean {
  const slot = slotOf(item);
  return isPouched(item) || item === 'crown' || (slot !== undefined && !hero.gear[slot]) || fitsInPack(hero, item);
}
