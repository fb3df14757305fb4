import { refuse, type Refusal } from '../../../../engine/verdict.ts';
import type { Direction } from '../../../../grid/directions.ts';
import { count } from '../../../../strings/prose.ts';
import type { Item } from '../../content/data/catalogue.ts';
import { MOST_SPELLS, PACK_SIZE } from '../../content/heroes.ts';
import { SKILLS, type SkillId } from '../../content/skills.ts';
import type { Hero, View } from '../view.ts';
import { couldFaint } from './combat.ts';
import { belongings, canLearn, hasRoom, isInUse, placeOf } from './gear.ts';
import { actorOf, isStanding } from './heroes.ts';
import { tileHere, tileToward } from './land.ts';
import { marketHere, priceHere, stocks } from './markets.ts';
import { called } from './naming.ts';
import { gainsOf, isTonic } from './potions.ts';
import { aimOf, manaFor, restLeft, skillForecast, skillsOf, type Target } from './skills.ts';

export const ITEM_VERBS = ['buy', 'sell', 'use', 'equip', 'unequip'] as const;
export type ItemVerb = (typeof ITEM_VERBS)[number];
export const isItemVerb = (word: string): word is ItemVerb => ITEM_VERBS.includes(word as ItemVerb);

const BATTLE_VERBS = ['attack', 'cast', 'skill', 'guard', 'flee'];
const TRADE_VERBS = ['buy', 'sell', 'outfit'];
const PEACE_VERBS = [...TRADE_VERBS, 'move', 'give', 'choose'];

/** Refuses a verb that makes no sense where the party is, whatever follows it. */
export function placeRefusal(view: View, verb: string): Refusal | undefined {
  if (view.battle) {
    return PEACE_VERBS.includes(verb)
      ? refuse('in-battle', `You cannot ${verb} in a battle. Fight, or flee.`)
      : undefined;
  }
  if (BATTLE_VERBS.includes(verb)) return refuse('no-battle', 'There is no battle here.');
  if (TRADE_VERBS.includes(verb) && tileHere(view) !== 'market')
    return refuse('no-market', 'There is no market here. The towns have them.');
  return undefined;
}

export function wayRefusal(view: View, direction: Direction): Refusal | undefined {
  const tile = tileToward(view, direction);
  if (tile === undefined) return refuse('blocked', `The land ends to the ${direction}.`);
  return tile === 'blocked' ? refuse('blocked', `The way ${direction} is impassable.`) : undefined;
}

type ItemCheck = (hero: Hero, item: Item, place: number, view: View) => Refusal | undefined;

const lacking = (hero: Hero, item: Item): Refusal => refuse('not-carried', `${hero.name} has no ${item.name}.`);
const packFull = (hero: Hero): Refusal | undefined =>
  hasRoom(hero) ? undefined : refuse('pack-full', `${hero.name}'s pack holds only ${PACK_SIZE} things.`);

function unfitFor(hero: Hero, item: Item, place: number): Refusal | undefined {
  if (hero.spells.includes(place)) return refuse('already-known', `${hero.name} already knows ${item.name}.`);
  if (hero.level >= item.level) return undefined;
  return refuse('low-level', `${item.name} needs level ${item.level}, and ${hero.name} is level ${hero.level}.`);
}

function noRoomFor(hero: Hero, item: Item): Refusal | undefined {
  if (item.type !== 'spell') return packFull(hero);
  return canLearn(hero) ? undefined : refuse('book-full', `A hero knows only ${MOST_SPELLS} spells. Sell one first.`);
}

const ITEM_CHECKS: Readonly<Record<ItemVerb | 'cast', ItemCheck>> = {
  buy(hero, item, place, view) {
    if (!stocks(marketHere(view)!, item, place))
      return refuse('not-sold', `${item.name} is not sold here. A general store has everything.`);
    const price = priceHere(view, item);
    const tooDear =
      hero.gold < price
        ? refuse('no-gold', `${item.name} costs ${price} gold, and ${hero.name} has ${hero.gold}.`)
        : undefined;
    return unfitFor(hero, item, place) ?? tooDear ?? noRoomFor(hero, item);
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
  return ITEM_CHECKS[verb](hero, item, placeOf(view, item), view);
}

/** A gift is an item or an amount of gold. */
export function giftRefusal(view: View, hero: Hero, receiver: Hero, gift: Item | number): Refusal | undefined {
  if (hero === receiver) return refuse('same-hero', `${hero.name} can give only to another hero.`);
  if (typeof gift === 'number') {
    if (gift < 1) return refuse('bad-number', 'Give at least 1 gold.');
    return gift > hero.gold ? refuse('no-gold', `${hero.name} has only ${hero.gold} gold.`) : undefined;
  }
  const place = placeOf(view, gift);
  if (!belongings(hero).includes(place)) return lacking(hero, gift);
  return unfitFor(receiver, gift, place) ?? noRoomFor(receiver, gift);
}

export function skillRefusal(view: View, hero: Hero, skill: SkillId, target: Target): Refusal | undefined {
  const { name } = SKILLS[skill];
  if (!skillsOf(hero).includes(skill)) return refuse('no-skill', `${hero.name} does not know ${name}.`);
  const rest = restLeft(view, hero, skill);
  if (rest > 0) return refuse('resting', `${name} is ready again in ${count(rest, 'round')}.`);
  const mana = manaFor(hero, skill);
  if (mana > hero.mana) return refuse('no-mana', `${name} takes ${mana} mana, and ${hero.name} has ${hero.mana}.`);
  const { ally } = target;
  if (!ally) return undefined;
  if (aimOf(skill) === 'fallen')
    return isStanding(ally) ? refuse('no-effect', `${name} is for a hero who has fainted.`) : undefined;
  if (!isStanding(ally)) return refuse('no-effect', `${ally.name} has fainted, and is past ${name}.`);
  const helps = skillForecast(view, hero, skill, target).boons.some(({ health }) => health > 0);
  return helps ? undefined : refuse('no-effect', `${name} would do nothing for ${ally.name} now.`);
}

/** Why a battle cannot be left to fight itself out just now. It is offered only when there is no reason. */
export function whyNotFight(view: View): string | undefined {
  const { battle } = view;
  if (!battle) return 'There is no battle here.';
  if (battle.site === 'champion') return 'A champion is no easy battle. This one is yours to fight.';
  const hero = actorOf(view, battle);
  if (!couldFaint(view, battle, hero)) return undefined;
  return `${called(view, hero)} could faint this round. Guard, drink, or slay the attacker.`;
}
