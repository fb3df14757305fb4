// What the bot carries, wears and uses between fights.
import { lowest } from '../../../engine/numbers.ts';
import { DEPTHS } from '../content/depths.ts';
import { ITEMS, slotOf, type ItemId } from '../content/items.ts';
import { CODE } from '../content/terrain.ts';
import { hasRoomFor, packedBy } from '../rules/queries/gear.ts';
import type { Hero, View } from '../rules/view.ts';
import { firstPlan, ifAllowed, type Plan } from './advice.ts';
import { healingOf, worthOf } from './worth.ts';

/** Food is eaten below this share of full health. Above it, the stairs will do its work. */
const HUNGRY_SHARE = 0.7;

/** Under a third of full health. */
export function isFailing(hero: Hero): boolean {
  return hero.health * 3 < hero.fullHealth;
}

function leastWorthKeeping(hero: Hero): ItemId {
  return lowest(packedBy(hero), (item) => worthOf(hero, item))!;
}

function isBestOnItsAltar({ chart, hero }: View, item: ItemId): boolean {
  const prizes = Object.entries(chart.items).filter(([cell]) => chart.terrain[Number(cell)] === CODE.altar);
  return prizes.every(([, other]) => worthOf(hero, other) <= worthOf(hero, item));
}

/** Whether the bot wants what lies on a square. */
export function wants(view: View, cell: number): boolean {
  const { chart, hero } = view;
  const item = chart.items[cell];
  if (!item || item === 'crown') return false;
  if (chart.terrain[cell] === CODE.altar && !isBestOnItsAltar(view, item)) return false;
  // With a full pack only the better is worth a swap: room that comes and goes must not lure it back and forth.
  const least = hasRoomFor(hero, item) || slotOf(item) ? 0 : worthOf(hero, leastWorthKeeping(hero));
  return worthOf(hero, item) > least;
}

export function pickUp(view: View): Plan | undefined {
  const { chart, hero } = view;
  if (!wants(view, hero.at)) return undefined;
  const item = chart.items[hero.at]!;
  const { name } = ITEMS[item];
  if (hasRoomFor(hero, item)) return ifAllowed(view, { verb: 'take' }, `The ${name} is worth having.`);
  return ifAllowed(view, { verb: 'drop', item: leastWorthKeeping(hero) }, `Make room for the ${name}.`);
}

function wearOrDrop(view: View, item: ItemId): Plan | undefined {
  const { name } = ITEMS[item];
  if (worthOf(view.hero, item) > 0)
    return ifAllowed(view, { verb: 'equip', item }, `The ${name} will serve better than what you have.`);
  return ifAllowed(view, { verb: 'drop', item }, `You have better than the ${name}.`);
}

/** Clears the pack of whatever gains nothing by being kept. */
export function sortPack(view: View): Plan | undefined {
  return firstPlan(view.hero.pack, ({ item }) => {
    if (slotOf(item)) return wearOrDrop(view, item);
    const { name, effects } = ITEMS[item];
    const isLasting = effects?.some(({ does }) => does === 'grow' || does === 'map');
    if (!isLasting) return undefined;
    return ifAllowed(view, { verb: 'use', item }, `The ${name} does most good when used early.`);
  });
}

/** Heals with nothing wasted. Potions are kept for longer than food, since they can turn a fight. */
export function eat(view: View): Plan | undefined {
  const { hero, depth } = view;
  const hasStairsAhead = depth < DEPTHS.length;
  const isHungry = hero.health < hero.fullHealth * (hasStairsAhead ? HUNGRY_SHARE : 1);
  const isDue = (item: ItemId): boolean => {
    const healing = healingOf(hero, item);
    if (healing === 0 || (hero.health + healing > hero.fullHealth && !isFailing(hero))) return false;
    return ITEMS[item].kind === 'food' ? isHungry : isFailing(hero);
  };
  return firstPlan(packedBy(hero).filter(isDue), (item) =>
    ifAllowed(view, { verb: 'use', item }, 'Heal before the next fight.'),
  );
}
