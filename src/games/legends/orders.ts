import { refuse, type Refusal } from '../../engine/verdict.ts';
import { readDirection, type Direction } from '../../grid/directions.ts';
import { quoted } from '../../strings/prose.ts';
import type { Item } from './data/catalogue.ts';
import { isStanding } from './formulas.ts';
import { identify, type Slot } from './identify.ts';
import type { Battle, Foe, Hero, View } from './state.ts';
import { belongings, itemAt, tileHere } from './view.ts';

export const ITEM_VERBS = ['buy', 'sell', 'use', 'equip', 'unequip'] as const;
export type ItemVerb = (typeof ITEM_VERBS)[number];

/** A command, with all that it names found. */
export type Order =
  | { verb: 'move'; direction: Direction }
  | { verb: 'attack'; hero: Hero; foe: Foe }
  | { verb: 'cast'; hero: Hero; item: Item; foe: Foe }
  | { verb: 'guard' | 'flee'; hero: Hero }
  | { verb: ItemVerb; hero: Hero; item: Item };

/** The canonical command for an order. */
export function commandOf(view: View, order: Order): string {
  if (order.verb === 'move') return `move ${order.direction}`;
  const target = 'foe' in order ? ` ${view.battle!.foes.indexOf(order.foe) + 1}` : '';
  if (!('item' in order)) return order.verb + target;
  return order.verb === 'cast' ? `cast ${order.item.id}${target}` : `${order.verb} ${order.hero.id} ${order.item.id}`;
}

/** Refuses a verb that makes no sense where the party is, whatever follows it. */
export function placeRefusal(view: View, verb: string): Refusal | undefined {
  if (view.battle && /^(move|buy|sell)$/.test(verb))
    return refuse('in-battle', `You cannot ${verb} in a battle. Fight, or flee.`);
  if (!view.battle && /^(attack|cast|guard|flee)$/.test(verb)) return refuse('no-battle', 'There is no battle here.');
  if (/^(buy|sell)$/.test(verb) && tileHere(view) !== 'market')
    return refuse('no-market', 'There is no market here. Markets are marked M.');
  return undefined;
}

export function weakest({ foes }: Battle): Foe {
  return foes.filter(isStanding).reduce((least, foe) => (foe.health < least.health ? foe : least));
}

/** Which slots each verb has. A hero may be named with any of them. */
function slotsOf(verb: string): Slot[] | undefined {
  if (verb === 'attack') return ['hero', 'foe'];
  if (verb === 'cast') return ['item', 'hero', 'foe'];
  if (verb === 'guard' || verb === 'flee') return ['hero'];
  return ITEM_VERBS.includes(verb as ItemVerb) ? ['hero', 'item'] : undefined;
}

/** The orders that a command may mean, the likeliest first: one for each hero or spell where it names none. */
export function readOrders(view: View, command: string): Order[] | Refusal {
  const [verb = '', ...words] = command.trim().toLowerCase().split(/\s+/);
  const slots = slotsOf(verb);
  if (!slots && verb !== 'move') return refuse('unknown-command', `${quoted(verb)} is not a command. Try help.`);
  const misplaced = placeRefusal(view, verb);
  if (misplaced) return misplaced;
  if (!slots) {
    const direction = words.length === 1 ? readDirection(words[0]) : undefined;
    return direction ? [{ verb: 'move', direction }] : refuse('bad-direction', 'Move north, east, south or west.');
  }

  const named = identify(view, verb, words, slots);
  if ('ok' in named) return named;
  const { battle, party } = view;
  const heroes = named.hero ? [named.hero] : battle ? [party[battle.turn]!] : party;
  const hero = heroes[0]!;
  if (verb === 'guard' || verb === 'flee') return [{ verb, hero }];
  if (verb === 'attack') return [{ verb, hero, foe: named.foe ?? weakest(battle!) }];
  if (verb === 'cast') {
    const spells = named.item ? [named.item] : hero.spells.map((place) => itemAt(view, place)).reverse();
    if (spells.length === 0) return refuse('no-spell', `${hero.name} knows no spell. Markets sell them.`);
    return spells.map((item) => ({ verb, hero, item, foe: named.foe ?? weakest(battle!) }));
  }
  const { item } = named;
  if (!item) return refuse('incomplete', `Say what to ${verb}: ${verb} HERO ITEM.`);
  const place = view.catalogue.items.indexOf(item);
  const owners = verb === 'buy' ? [] : heroes.filter((one) => belongings(one).includes(place));
  return (owners.length > 0 ? owners : heroes).map((one) => ({ verb: verb as ItemVerb, hero: one, item }));
}
