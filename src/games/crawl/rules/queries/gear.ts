import { STONY_ARMOUR } from '../../content/conditions.ts';
import { HERO } from '../../content/hero.ts';
import { ITEMS, SLOTS, isPouched, slotOf, type ItemId } from '../../content/items.ts';
import type { Perks } from '../../content/powers.ts';
import type { Hero } from '../view.ts';

function perkOf(item: ItemId | null, name: keyof Perks): number {
  if (!item) return 0;
  return ITEMS[item].perks?.[name] ?? 0;
}

/** The total of one perk over all that the hero wears. */
export function perk(hero: Hero, name: keyof Perks): number {
  const { weapon, bow, armour, charm } = hero.gear;
  return perkOf(weapon, name) + perkOf(bow, name) + perkOf(armour, name) + perkOf(charm, name);
}

export function hasPerk(hero: Hero, name: keyof Perks): boolean {
  return perk(hero, name) > 0;
}

export function armourOf(hero: Hero): number {
  return perk(hero, 'armour') + (hero.conditions.stony ? STONY_ARMOUR : 0);
}

export function wornBy({ gear }: Hero): ItemId[] {
  return SLOTS.map((slot) => gear[slot]).filter((item) => item !== null);
}

export function packedBy({ pack }: Hero): ItemId[] {
  return pack.map(({ item }) => item);
}

export function isPacked(hero: Hero, item: ItemId): boolean {
  return hero.pack.some((stack) => stack.item === item);
}

export function isCarried(hero: Hero, item: ItemId): boolean {
  if (isPouched(item)) return hero.pouch[item] > 0;
  return isPacked(hero, item) || wornBy(hero).includes(item);
}

export function fitsInPack(hero: Hero, item: ItemId): boolean {
  return hero.pack.length < HERO.pack || isPacked(hero, item);
}

/** In the pouch, in an empty slot or in the pack. */
export function hasRoomFor(hero: Hero, item: ItemId): boolean {
  if (isPouched(item) || item === 'crown') return true;
  const slot = slotOf(item);
  if (slot && !hero.gear[slot]) return true;
  return fitsInPack(hero, item);
}
