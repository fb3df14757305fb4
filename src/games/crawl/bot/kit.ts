// What the bot carries, wears and uses between fights.
import type { Advice } from '../../../engine/game.ts';
import { lowest } from '../../../engine/numbers.ts';
import { DEPTHS } from '../content/depths.ts';
import { ITEMS, slotOf, type ItemId, type Slot } from '../content/items.ts';
import { hasRoomFor, packedBy, perk } from '../rules/queries/gear.ts';
import type { Hero, View } from '../rules/view.ts';
import { firstAdvice, ifAllowed, useFirstOf } from './advice.ts';

/** The bot's taste. Gear is compared within its slot, and the rest with each other when the pack is full. */
// prettier-ignore
const WORTH: Readonly<Partial<Record<ItemId, number>>> = {
  dagger: 1, firebrand: 2, hammer: 3, sickle: 4, axe: 5, sword: 6, rapier: 7, spear: 8,
  emberbow: 1, longbow: 2, bow: 3,
  cloak: 1, leather: 2, barbs: 3, scales: 4, plate: 5, chain: 6,
  feather: 1, serpent: 2, warding: 3, fury: 4, mending: 5, phoenix: 6,
  fear: 1, snares: 2, haste: 3, teleport: 4, sleep: 5, apple: 6, flames: 7, bread: 8, lightning: 9, invisibility: 10,
  stoneskin: 11, roast: 12, healing: 13, mapping: 14, strength: 15, life: 16,
};

/** Food is eaten below this share of full health. Above it, the stairs will do its work. */
const HUNGRY_SHARE = 0.6;

function worthOf(item: ItemId | null): number {
  return item ? (WORTH[item] ?? 0) : 0;
}

/** Under a third of full health. */
export function isFailing(hero: Hero): boolean {
  return hero.health * 3 < hero.fullHealth;
}

export function healingOf(hero: Hero, item: ItemId): number {
  const effect = ITEMS[item].effects?.find((one) => one.does === 'heal');
  return effect ? effect.health + perk(hero, 'mending') : 0;
}

function leastWorthKeeping(hero: Hero): ItemId {
  return lowest(packedBy(hero), worthOf)!;
}

export function wants({ hero }: View, item: ItemId | undefined): item is ItemId {
  if (!item || item === 'crown') return false;
  const slot = slotOf(item);
  if (slot) return worthOf(item) > worthOf(hero.gear[slot]);
  if (hasRoomFor(hero, item)) return true;
  // With a full pack only the best is worth a swap: room that comes and goes must not lure it back and forth.
  return worthOf(item) > worthOf(leastWorthKeeping(hero));
}

export function pickUp(view: View): Advice | undefined {
  const { chart, hero } = view;
  const item = chart.items[hero.at];
  if (!wants(view, item)) return undefined;
  const { name } = ITEMS[item];
  if (hasRoomFor(hero, item)) return ifAllowed(view, { verb: 'take' }, `The ${name} is worth having.`);
  return ifAllowed(view, { verb: 'drop', item: leastWorthKeeping(hero) }, `Make room for the ${name}.`);
}

function wearOrDrop(view: View, item: ItemId, slot: Slot): Advice | undefined {
  const { name } = ITEMS[item];
  const isBetter = worthOf(item) > worthOf(view.hero.gear[slot]);
  if (isBetter) return ifAllowed(view, { verb: 'equip', item }, `The ${name} will serve better than what you have.`);
  return ifAllowed(view, { verb: 'drop', item }, `You have better than the ${name}.`);
}

/** Clears the pack of whatever gains nothing by being kept. */
export function sortPack(view: View): Advice | undefined {
  return firstAdvice(view.hero.pack, ({ item }) => {
    const slot = slotOf(item);
    if (slot) return wearOrDrop(view, item, slot);
    const { name, effects } = ITEMS[item];
    const isLasting = effects?.some(({ does }) => does === 'grow' || does === 'map');
    if (!isLasting) return undefined;
    return ifAllowed(view, { verb: 'use', item }, `The ${name} does most good when used early.`);
  });
}

/** Heals with nothing wasted. Potions are kept for longer than food, since they can turn a fight. */
export function eat(view: View): Advice | undefined {
  const { hero, depth } = view;
  const hasStairsAhead = depth < DEPTHS.length;
  const isHungry = hero.health < hero.fullHealth * (hasStairsAhead ? HUNGRY_SHARE : 1);
  const isDue = (item: ItemId): boolean => {
    const healing = healingOf(hero, item);
    if (healing === 0 || hero.health + healing > hero.fullHealth) return false;
    return ITEMS[item].kind === 'food' ? isHungry : isFailing(hero);
  };
  return useFirstOf(view, packedBy(hero).filter(isDue), () => 'Heal before the next fight.');
}
