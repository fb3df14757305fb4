import { lowest } from '../../../engine/numbers.ts';
import type { Item } from '../content/data/catalogue.ts';
import { PACK_SIZE } from '../content/heroes.ts';
import { canLearn, hasRoom, packOf, spellsOf, weaponsOf } from '../rules/queries/gear.ts';
import { called } from '../rules/queries/naming.ts';
import type { Hero, View } from '../rules/view.ts';
import { damagePerRound, gainFrom, healingPower, heals } from './appraisal.ts';
import { finest, type Plan } from './plan.ts';

/** Smaller gains than this are not worth their gold. */
const LEAST_GAIN = 0.03;
/** How many healing potions each hero should carry. */
const HEALERS = 3;
/** What a point of healing is worth. */
const GOLD_FOR_HEALTH = 10;

/** Puts on or drinks what is in the pack and would help. */
export function prepare(view: View, hero: Hero): Plan | undefined {
  const item = finest(packOf(view, hero), (one) => gainFrom(view, hero, one));
  if (!item) return undefined;
  const name = called(view, hero);
  return item.type === 'potion'
    ? { command: { verb: 'use', hero, item }, why: `${item.name} makes ${name} stronger for good.` }
    : { command: { verb: 'equip', hero, item }, why: `${item.name} beats what ${name} is using now.` };
}

/** The best bargain in healing that takes at most half the purse. */
function bestHealer(view: View, hero: Hero): Item | undefined {
  const affordable = view.catalogue.items.filter((item) => item.level <= hero.level && item.cost <= hero.gold / 2);
  return finest(affordable, (item) => healingPower(hero, item) - item.cost / GOLD_FOR_HEALTH);
}

/** The potion that heals least, when it crowds the pack or one twice as good is on sale. */
function sparePotion(view: View, hero: Hero): Item | undefined {
  const poorest = lowest(packOf(view, hero), (item) => healingPower(hero, item));
  if (!poorest) return undefined;
  if (hero.pack.length > PACK_SIZE - HEALERS) return poorest;
  if (!heals(poorest)) return undefined;
  const onSale = bestHealer(view, hero);
  const isOutdone = onSale && healingPower(hero, onSale) > 2 * healingPower(hero, poorest);
  return isOutdone ? poorest : undefined;
}

/** The weakest spell of a full book, which leaves no room for a better. */
function spareSpell(view: View, hero: Hero): Item | undefined {
  if (canLearn(hero)) return undefined;
  const weapons = weaponsOf(view, hero);
  return finest(spellsOf(view, hero), (spell) => 1 / damagePerRound(hero, weapons, [spell]));
}

/** It comes after `prepare`, so any gear that is still in the pack is no better than what is worn. */
export function clearOut(view: View, hero: Hero): Plan | undefined {
  const spareGear = packOf(view, hero).find(({ type }) => type !== 'potion');
  const item = spareGear ?? sparePotion(view, hero) ?? spareSpell(view, hero);
  if (!item) return undefined;
  return { command: { verb: 'sell', hero, item }, why: `${called(view, hero)} has no more use for ${item.name}.` };
}

function isWithinReach(hero: Hero, item: Item): boolean {
  if (item.level > hero.level || item.cost > hero.gold) return false;
  return item.type === 'spell' ? canLearn(hero) : hasRoom(hero);
}

/** What a hero would buy at a market: the greatest gain, and when there is none, healing. */
export function purchase(view: View, hero: Hero): Plan | undefined {
  const buying = (item: Item, why: string): Plan => ({ command: { verb: 'buy', hero, item }, why });
  const wares = view.catalogue.items.filter((item) => isWithinReach(hero, item));
  const upgrade = finest(wares, (item) => gainFrom(view, hero, item) - LEAST_GAIN);
  if (upgrade) return buying(upgrade, `${upgrade.name} is the best that ${called(view, hero)} can afford.`);
  const isStocked = packOf(view, hero).filter(heals).length >= HEALERS;
  if (isStocked || !hasRoom(hero)) return undefined;
  const healer = bestHealer(view, hero);
  return healer && buying(healer, `${called(view, hero)} should carry healing into battle.`);
}
