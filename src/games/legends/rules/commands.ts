import type { Commands } from '../../../engine/game.ts';
import { refuse, type Refusal } from '../../../engine/verdict.ts';
import { DIRECTIONS, readDirection, type Direction } from '../../../grid/directions.ts';
import { quoted } from '../../../strings/prose.ts';
import type { Item } from '../content/data/catalogue.ts';
import { belongings, itemAt, placeOf, spellsOf } from './queries/gear.ts';
import { actorOf, isStanding } from './queries/heroes.ts';
import { identify, type Slot } from './queries/identify.ts';
import { weakest } from './queries/monsters.ts';
import { CHECKS, ITEM_VERBS, placeRefusal, wayRefusal, type ItemVerb } from './queries/refusals.ts';
import type { Foe, Hero, View } from './view.ts';

/** A command, with all that it names found. */
export type Command =
  | { verb: 'move'; direction: Direction }
  | { verb: 'attack'; hero: Hero; foe: Foe }
  | { verb: 'cast'; hero: Hero; item: Item; foe: Foe }
  | { verb: 'guard' | 'flee'; hero: Hero }
  | { verb: ItemVerb; hero: Hero; item: Item };

/** The canonical command for an order. */
export function commandOf(view: View, order: Command): string {
  if (order.verb === 'move') return `move ${order.direction}`;
  const target = 'foe' in order ? ` ${view.battle!.foes.indexOf(order.foe) + 1}` : '';
  if (!('item' in order)) return order.verb + target;
  return order.verb === 'cast' ? `cast ${order.item.id}${target}` : `${order.verb} ${order.hero.id} ${order.item.id}`;
}

/** Which slots each verb has. A hero may be named with any of them. */
function slotsOf(verb: string): Slot[] | undefined {
  if (verb === 'attack') return ['hero', 'foe'];
  if (verb === 'cast') return ['item', 'hero', 'foe'];
  if (verb === 'guard' || verb === 'flee') return ['hero'];
  return ITEM_VERBS.includes(verb as ItemVerb) ? ['hero', 'item'] : undefined;
}

/** The orders that a command may mean, the likeliest first: one for each hero or spell where it names none. */
export function parse(view: View, command: string): Command[] | Refusal {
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

/** Why the rules would refuse an order, if they would. */
export function refusalOf(view: View, order: Command): Refusal | undefined {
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
  const orders: Command[] = DIRECTIONS.map((direction) => ({ verb: 'move', direction }));
  for (const hero of heroes) {
    const foes = battle?.foes ?? [];
    orders.push(...foes.map((foe): Command => ({ verb: 'attack', hero, foe })));
    for (const item of spellsOf(view, hero))
      orders.push(...foes.map((foe): Command => ({ verb: 'cast', hero, item, foe })));
    orders.push({ verb: 'guard', hero }, { verb: 'flee', hero });
    const owned = [...new Set(belongings(hero))].map((place) => itemAt(view, place));
    for (const verb of ITEM_VERBS.filter((one) => !placeRefusal(view, one)))
      orders.push(...(verb === 'buy' ? view.catalogue.items : owned).map((item): Command => ({ verb, hero, item })));
  }
  let purchases = 0;
  const list = orders
    .filter((order) => !refusalOf(view, order) && (order.verb !== 'buy' || ++purchases <= MOST_PURCHASES))
    .map((order) => commandOf(view, order));
  return purchases > MOST_PURCHASES ? { list, more: true } : { list };
}
