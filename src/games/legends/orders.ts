import { refuse, type Refusal } from '../../engine/game.ts';
import { listed, quoted } from '../../engine/prose.ts';
import { readDirection, type Direction } from '../../grid/directions.ts';
import { slug, type Item } from './data/catalogue.ts';
import { isStanding } from './formulas.ts';
import { resembling } from './naming.ts';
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

const FILLER = /^(a|an|the|at|on|to|for|with|from)$/;
const MOST_WORDS = 16;

type Slot = 'hero' | 'item' | 'foe';
type Naming = Partial<Record<Slot, string>>;

/** Every way to share words among slots, in the slots' order first. Each takes a run of words, or none. */
function* sharings(words: string[], slots: readonly Slot[]): Generator<Naming> {
  if (words.length === 0) return yield {};
  for (const slot of slots) {
    const others = slots.filter((other) => other !== slot);
    for (let length = 1; length <= words.length; length++) {
      for (const rest of sharings(words.slice(length), others))
        yield { [slot]: words.slice(0, length).join(' '), ...rest };
    }
  }
  if (FILLER.test(words[0]!)) yield* sharings(words.slice(1), slots);
}

interface Named {
  hero?: Hero;
  item?: Item;
  foe?: Foe;
}

/** Finds what the words name, in any order. The reading with the most whole names wins. */
function identify(view: View, verb: string, words: string[], slots: readonly Slot[]): Named | Refusal {
  const foes = (view.battle?.foes ?? []).map((foe) => ({ id: slug(foe.name), foe }));
  const owned = [...new Set(view.party.flatMap(belongings))].map((place) => itemAt(view, place));
  const find = {
    hero: (text: string) => resembling(text, view.party),
    // A number always means a hero or a target, and half a name means what the party has before what it has not.
    item(text: string) {
      const all = resembling(text, view.catalogue.items).filter(({ id }) => !/^\d+$/.test(text) || id === text);
      const own = verb === 'buy' ? [] : all.filter((item) => owned.includes(item));
      return own.length > 0 ? own : all;
    },
    foe(text: string) {
      const namesakes = resembling(text, foes).flatMap((one) =>
        /^\d+$/.test(text) ? one : foes.filter(({ id }) => id === one.id),
      );
      const standing = namesakes.filter(({ foe }) => isStanding(foe));
      return /^\d+$/.test(text) && foes[Number(text) - 1]
        ? [foes[Number(text) - 1]!]
        : [...standing, ...namesakes].slice(0, 1);
    },
  };

  let best: { named: Named; merit: number } | undefined;
  let doubt: Refusal | undefined;
  for (const naming of words.length > MOST_WORDS ? [] : sharings(words, slots)) {
    // In a battle a lone number is the target, since whose turn it is goes without saying.
    if (slots.includes('foe') && naming.foe === undefined && /^\d+$/.test(naming.hero ?? '')) continue;
    const parts = (Object.keys(naming) as Slot[]).map((slot) => ({ slot, found: find[slot](naming[slot]!) }));
    if (parts.some(({ found }) => found.length === 0)) continue;
    const unsure = parts.find(({ found }) => found.length > 1);
    if (unsure) {
      const ids = unsure.found.slice(0, 6).map(({ id }) => id);
      doubt ??= refuse('ambiguous', `${quoted(naming[unsure.slot]!)} could be ${listed(ids, 'or')}.`);
      continue;
    }
    const isWhole = ({ slot, found }: (typeof parts)[number]): boolean =>
      found[0]!.id === slug(naming[slot]!) || /^\d+$/.test(naming[slot]!);
    const merit = parts.filter(isWhole).length + (naming.item === undefined ? 0 : 1.5);
    if (best && merit <= best.merit) continue;
    const named = Object.fromEntries(parts.map(({ slot, found: [one] }) => [slot, 'foe' in one! ? one.foe : one]));
    best = { named, merit };
    if (parts.length === words.length && parts.every(isWhole) && (naming.item || !slots.includes('item'))) break;
  }
  if (best) return best.named;
  const nouns = slots.map((slot) => (slot === 'foe' ? 'target' : slot === 'item' && verb === 'cast' ? 'spell' : slot));
  return doubt ?? refuse('unknown-name', `${quoted(words.join(' '))} names no ${listed(nouns, 'or')} here.`);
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
