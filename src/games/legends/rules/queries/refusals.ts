import { refuse, type Refusal } from '../../../../engine/verdict.ts';
import type { Direction } from '../../../../grid/directions.ts';
import type { Item } from '../../content/data/catalogue.ts';
import { MOST_SPELLS, PACK_SIZE } from '../../content/heroes.ts';
import type { Hero, View } from '../view.ts';
import { belongings, canLearn, hasRoom, isInUse, placeOf } from './gear.ts';
import { tileHere, tileToward } from './land.ts';
import { gainsOf, isTonic } from './potions.ts';

export const ITEM_VERBS = ['buy', 'sell', 'use', 'equip', 'unequip'] as const;
export type ItemVerb = (typeof ITEM_VERBS)[number];
export const isItemVerb = (word: string): word is ItemVerb => ITEM_VERBS.includes(word as ItemVerb);

const BATTLE_VERBS = ['attack', 'cast', 'guard', 'flee'];

/** Refuses a verb that makes no sense where the party is, whatever follows it. */
export function placeRefusal(view: View, verb: string): Refusal | undefined {
  const isTrade = verb === 'buy' || verb === 'sell';
  if (view.battle) {
    const needsPeace = isTrade || verb === 'move';
    return needsPeace ? refuse('in-battle', `You cannot ${verb} in a battle. Fight, or flee.`) : undefined;
  }
  if (BATTLE_VERBS.includes(verb)) return refuse('no-battle', 'There is no battle here.');
  if (isTrade && tileHere(view) !== 'market')
    return refuse('no-market', 'There is no market here. Markets are marked M.');
  return undefined;
}

export function wayRefusal(view: View, direction: Direction): Refusal | undefined {
  const tile = tileToward(view, direction);
  if (tile === undefined) return refuse('blocked', `The land ends to the ${direction}.`);
  return tile === 'blocked' ? refuse('blocked', `The way ${direction} is impassable.`) : undefined;
}

type ItemCheck = (hero: Hero, item: Item, place: number) => Refusal | undefined;

const lacking = (hero: Hero, item: Item): Refusal => refuse('not-carried', `${hero.name} has no ${item.name}.`);
const packFull = (hero: Hero): Refusal | undefined =>
  hasRoom(hero) ? undefined : refuse('pack-full', `${hero.name}'s pack holds only ${PACK_SIZE} things.`);

const ITEM_CHECKS: Readonly<Record<ItemVerb | 'cast', ItemCheck>> = {
  buy(hero, item, place) {
    if (hero.spells.includes(place)) return refuse('already-known', `${hero.name} already knows ${item.name}.`);
    if (hero.level < item.level)
      return refuse('low-level', `${item.name} needs level ${item.level}, and ${hero.name} is level ${hero.level}.`);
    if (hero.gold < item.cost)
      return refuse('no-gold', `${item.name} costs ${item.cost} gold, and ${hero.name} has ${hero.gold}.`);
    if (item.type !== 'spell') return packFull(hero);
    return canLearn(hero) ? undefined : refuse('book-full', `A hero knows only ${MOST_SPELLS} spells. Sell one first.`);
  },
  sell: (hero, item, place) => (belongings(hero).includes(place) ? undefined : lacking(hero, item)),
  use(hero, item, place) {
    if (item.type !== 'potion') return refuse('wrong-item', `${item.name} is not a potion.`);
    if (!hero.pack.includes(place)) return lacking(hero, item);
    if (gainsOf(hero, item).length > 0) return undefined;
    const why = isTonic(item) ? ': a hero takes one lasting potion for each level' : ' now';
    return refuse('no-effect', `${item.name} would do nothing for ${hero.name}${why}.`);
  },
  equip(hero, item, place) {
    if (item.type !== 'weapon' && item.type !== 'armor')
      return refuse('wrong-item', `${item.name} is neither a weapon nor armour.`);
    if (hero.pack.includes(place)) return undefined;
    if (isInUse(hero, place)) return refuse('already-equipped', `${hero.name} is already using ${item.name}.`);
    return lacking(hero, item);
  },
  unequip(hero, item, place) {
    if (isInUse(hero, place)) return packFull(hero);
    return refuse('not-equipped', `${hero.name} is not wearing or holding ${item.name}.`);
  },
  cast(hero, item, place) {
    if (item.type !== 'spell') return refuse('wrong-item', `${item.name} is not a spell.`);
    if (!hero.spells.includes(place)) return refuse('no-spell', `${hero.name} does not know ${item.name}.`);
    if (hero.mana >= item.mana) return undefined;
    return refuse('no-mana', `${item.name} takes ${item.mana} mana, and ${hero.name} has ${hero.mana}.`);
  },
};

export function itemRefusal(view: View, verb: ItemVerb | 'cast', hero: Hero, item: Item): Refusal | undefined {
  return ITEM_CHECKS[verb](hero, item, placeOf(view, item));
}
