import type { Commands } from '../../engine/game.ts';
import { refuse, type Refusal } from '../../engine/verdict.ts';
import { DIRECTIONS, type Direction } from '../../grid/directions.ts';
import { MOST_SPELLS, PACK_SIZE } from './content.ts';
import type { Item } from './data/catalogue.ts';
import { gainsOf, isLasting, isStanding, spellsOf } from './formulas.ts';
import { canLearn, hasRoom, placeOf } from './gear.ts';
import { ITEM_VERBS, commandOf, placeRefusal, type ItemVerb, type Order } from './orders.ts';
import type { Hero, View } from './state.ts';
import { actorOf, belongings, beside, itemAt } from './view.ts';

type Check = (hero: Hero, item: Item, place: number) => Refusal | undefined;

const lacking = (hero: Hero, item: Item): Refusal => refuse('not-carried', `${hero.name} has no ${item.name}.`);
const packFull = (hero: Hero): Refusal | undefined =>
  hasRoom(hero) ? undefined : refuse('pack-full', `${hero.name}'s pack holds only ${PACK_SIZE} things.`);

const CHECKS: Readonly<Record<ItemVerb | 'cast', Check>> = {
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
    const why = item.attributes.some(isLasting) ? ': a hero takes one lasting potion for each level' : ' now';
    return refuse('no-effect', `${item.name} would do nothing for ${hero.name}${why}.`);
  },
  equip(hero, item, place) {
    if (item.type !== 'weapon' && item.type !== 'armor')
      return refuse('wrong-item', `${item.name} is neither a weapon nor armour.`);
    if (hero.pack.includes(place)) return undefined;
    return belongings(hero).includes(place)
      ? refuse('already-equipped', `${hero.name} is already using ${item.name}.`)
      : lacking(hero, item);
  },
  unequip: (hero, item, place) =>
    hero.weapons.includes(place) || hero.armor.includes(place)
      ? packFull(hero)
      : refuse('not-equipped', `${hero.name} is not wearing or holding ${item.name}.`),
  cast(hero, item, place) {
    if (item.type !== 'spell') return refuse('wrong-item', `${item.name} is not a spell.`);
    if (!hero.spells.includes(place)) return refuse('no-spell', `${hero.name} does not know ${item.name}.`);
    if (hero.mana >= item.mana) return undefined;
    return refuse('no-mana', `${item.name} takes ${item.mana} mana, and ${hero.name} has ${hero.mana}.`);
  },
};

function wayRefusal(view: View, direction: Direction): Refusal | undefined {
  const tile = view.land.tiles[beside(view, direction)];
  if (tile === undefined) return refuse('blocked', `The land ends to the ${direction}.`);
  return tile === 'blocked' ? refuse('blocked', `The way ${direction} is impassable.`) : undefined;
}

/** Why the rules would refuse an order, if they would. */
export function refusalOf(view: View, order: Order): Refusal | undefined {
  const misplaced = placeRefusal(view, order.verb);
  if (misplaced) return misplaced;
  if (order.verb === 'move') return wayRefusal(view, order.direction);
  const { battle } = view;
  if (battle && order.hero !== actorOf(view, battle))
    return refuse('out-of-turn', `It is ${actorOf(view, battle).name}'s turn.`);
  if (order.verb === 'flee' && battle?.site === 'champion')
    return refuse('no-escape', 'The gate is shut. Nobody flees from a champion.');
  if ('foe' in order && !isStanding(order.foe)) return refuse('already-slain', `${order.foe.name} is already slain.`);
  return 'item' in order ? CHECKS[order.verb](order.hero, order.item, placeOf(view, order.item)) : undefined;
}

const MOST_PURCHASES = 150;

export function commandsOf(view: View): Commands {
  const { battle } = view;
  const heroes = battle ? [actorOf(view, battle)] : view.party;
  const orders: Order[] = DIRECTIONS.map((direction) => ({ verb: 'move', direction }));
  for (const hero of heroes) {
    const foes = battle?.foes ?? [];
    orders.push(...foes.map((foe): Order => ({ verb: 'attack', hero, foe })));
    for (const item of spellsOf(view, hero))
      orders.push(...foes.map((foe): Order => ({ verb: 'cast', hero, item, foe })));
    orders.push({ verb: 'guard', hero }, { verb: 'flee', hero });
    const owned = [...new Set(belongings(hero))].map((place) => itemAt(view, place));
    for (const verb of ITEM_VERBS.filter((one) => !placeRefusal(view, one)))
      orders.push(...(verb === 'buy' ? view.catalogue.items : owned).map((item): Order => ({ verb, hero, item })));
  }
  let purchases = 0;
  const list = orders
    .filter((order) => !refusalOf(view, order) && (order.verb !== 'buy' || ++purchases <= MOST_PURCHASES))
    .map((order) => commandOf(view, order));
  return purchases > MOST_PURCHASES ? { list, more: true } : { list };
}
