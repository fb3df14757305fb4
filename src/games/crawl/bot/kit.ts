// What the bot carries, wears and uses between fights.
import type { Advice } from '../../../engine/game.ts';
import { DEPTHS } from '../content/depths.ts';
import { ITEMS, isPouched, slotOf, type ItemId } from '../content/items.ts';
import { refusalOf, spell, type Command } from '../rules/commands.ts';
import { hasRoomFor, isPacked, perk } from '../rules/queries/gear.ts';
import type { Hero, View } from '../rules/view.ts';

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

const worthOf = (item: ItemId | null): number => (item && WORTH[item]) ?? 0;

/** The advice, if the rules would take it. */
export function advise(view: View, command: Command, why: string): Advice | undefined {
  return refusalOf(view, command) ? undefined : { command: spell(command), why };
}

export function use(view: View, item: ItemId, why: string): Advice | undefined {
  return isPacked(view.hero, item) ? advise(view, { verb: 'use', item }, why) : undefined;
}

export function healingOf(hero: Hero, item: ItemId): number {
  const effect = ITEMS[item].effects?.find((one) => one.does === 'heal');
  return effect ? effect.health + perk(hero, 'mending') : 0;
}

function cheapestPacked({ pack }: Hero): ItemId {
  return pack.map(({ item }) => item).reduce((least, item) => (worthOf(item) < worthOf(least) ? item : least));
}

export function wants({ hero }: View, item: ItemId | undefined): item is ItemId {
  if (!item || item === 'crown') return false;
  const slot = slotOf(item);
  if (slot) return worthOf(item) > worthOf(hero.gear[slot]);
  // With a full pack only the best is worth a swap: room that comes and goes must not lure it back and forth.
  return isPouched(item) || hasRoomFor(hero, item) || worthOf(item) > worthOf(cheapestPacked(hero));
}

export function pickUp(view: View): Advice | undefined {
  const { chart, hero } = view;
  const item = chart.items[hero.at];
  if (!wants(view, item)) return undefined;
  const { name } = ITEMS[item];
  return (
    advise(view, { verb: 'take' }, `The ${name} is worth having.`) ??
    advise(view, { verb: 'drop', item: cheapestPacked(hero) }, `Make room for the ${name}.`)
  );
}

export function tidy(view: View): Advice | undefined {
  const { hero, depth } = view;
  for (const { item } of hero.pack) {
    const { name, effects } = ITEMS[item];
    const slot = slotOf(item);
    const isBetter = slot && worthOf(item) > worthOf(hero.gear[slot]);
    const advice = isBetter
      ? advise(view, { verb: 'equip', item }, `The ${name} will serve better than what you have.`)
      : slot
        ? advise(view, { verb: 'drop', item }, `You have better than the ${name}.`)
        : effects?.some(({ does }) => does === 'grow' || does === 'map') &&
          use(view, item, `The ${name} does most good when used early.`);
    if (advice) return advice;
  }
  // Food is kept while the stairs will do its work, but the last level has none.
  const isLow = hero.health < hero.fullHealth * (depth === DEPTHS.length ? 1 : 0.6);
  const isFailing = hero.health * 3 < hero.fullHealth;
  const meals = hero.pack.filter(
    ({ item }) => healingOf(hero, item) > 0 && (ITEMS[item].kind === 'food' ? isLow : isFailing),
  );
  for (const { item } of meals) {
    const advice =
      hero.health + healingOf(hero, item) <= hero.fullHealth && use(view, item, 'Heal before the next fight.');
    if (advice) return advice;
  }
  return undefined;
}
