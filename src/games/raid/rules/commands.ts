import type { Commands } from '../../../engine/game.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { refuse, type Refusal } from '../../../engine/verdict.ts';
import { DIRECTIONS, isDirection, type Direction } from '../../../grid/directions.ts';
import { count, listed, quoted } from '../../../strings/prose.ts';
import { CAMPS } from '../content/field.ts';
import { HEROES } from '../content/heroes.ts';
import { BUDGET, DEFAULT_ARMY, NO_ARMY, TROOP_KINDS, type Army, type TroopKind } from '../content/troops.ts';
import { costOf, kindsIn, mostOf, raidersOf } from './queries/army.ts';
import { cellsSwept } from './queries/field.ts';
import { aimOf } from './queries/hero.ts';
import { hallOf } from './queries/village.ts';
import type { View } from './view.ts';

const BARE_ORDERS = ['attack', 'special', 'heal', 'rage', 'nuke'] as const;
const BARE_VERBS = ['tick', ...BARE_ORDERS, 'retry', 'give-up'] as const;

/** What is said to the hero and the troops in a fight. The first one ends the scouting. */
export type Order =
  | { verb: (typeof BARE_ORDERS)[number] }
  | { verb: 'move' | 'face'; direction: Direction }
  | { verb: 'send'; troop: TroopKind; point: number };

export type Command = Order | { verb: 'tick' } | { verb: 'retry' } | { verb: 'give-up' } | { verb: 'army'; army: Army };

export function isOrder(command: Command): command is Order {
  return !['tick', 'retry', 'give-up', 'army'].includes(command.verb);
}

export function armyCommand(army: Army): string {
  const kinds = kindsIn(army);
  return `army ${kinds.length > 0 ? kinds.map((kind) => `${kind} ${army[kind]}`).join(' ') : 'none'}`;
}

const NAMED_ARMIES = new Map([
  ['default', DEFAULT_ARMY],
  ['none', NO_ARMY],
]);

/** Troops and their numbers by turns. A troop that is not named stays at home. */
function parseArmy(words: string[]): Command | Refusal {
  const named = NAMED_ARMIES.get(words.join(' '));
  if (named) return { verb: 'army', army: named };
  if (words.length === 0) return refuse('bad-army', `Name the troops, as in ${quoted(armyCommand(DEFAULT_ARMY))}.`);
  const chosen: Partial<Army> = {};
  for (let at = 0; at < words.length; at += 2) {
    const [name = '', number = ''] = words.slice(at);
    const troop = TROOP_KINDS.find((kind) => kind === name);
    if (!troop) return refuse('bad-troop', `The troops are ${listed(TROOP_KINDS)}, not ${quoted(name)}.`);
    if (troop in chosen) return refuse('bad-army', `The ${troop}s are named twice.`);
    if (!/^\d{1,2}$/.test(number))
      return refuse('bad-army', `Say how many ${troop}s, from 0 to ${mostOf(troop)}, not ${quoted(number)}.`);
    chosen[troop] = Number(number);
  }
  return { verb: 'army', army: { ...NO_ARMY, ...chosen } };
}

function parseSend([name, number, ...extra]: string[]): Command | Refusal {
  const troop = TROOP_KINDS.find((kind) => kind === name);
  const point = CAMPS.find((camp) => `${camp}` === number);
  if (!troop) return refuse('bad-troop', `Send ${listed(TROOP_KINDS, 'or')}, not ${quoted(name ?? '')}.`);
  if (point && extra.length === 0) return { verb: 'send', troop, point };
  const given = quoted([number ?? '', ...extra].join(' '));
  return refuse('bad-point', `Troops start from camp ${listed(CAMPS.map(String), 'or')}, not ${given}.`);
}

function parseDirection(verb: 'move' | 'face', direction: string): Command | Refusal {
  if (isDirection(direction)) return { verb, direction };
  return refuse('bad-direction', `The directions are ${listed(DIRECTIONS)}, not ${quoted(direction)}.`);
}

export function parse(text: string): Command | Refusal {
  const [verb, ...rest] = text.split(' ');
  if (verb === 'send') return parseSend(rest);
  if (verb === 'army') return parseArmy(rest);
  if (verb === 'move' || verb === 'face') return parseDirection(verb, rest.join(' '));
  const bare = BARE_VERBS.find((one) => one === verb);
  if (!bare) return refuse('unknown-command', `${quoted(text)} is not a command. Try help.`);
  return rest.length === 0 ? { verb: bare } : refuse('unknown-command', `Say just ${quoted(bare)}.`);
}

function heroRefusal({ hero }: View): Refusal | undefined {
  return hero.health > 0 ? undefined : refuse('hero-dead', `The ${HEROES[hero.kind].name} has fallen.`);
}

function specialRefusal({ hero }: View): Refusal | undefined {
  const { special } = HEROES[hero.kind];
  if (hero.recharge > 0)
    return refuse('recharging', `The ${special.name} is ready in ${count(secondsLeft(hero.recharge), 'second')}.`);
  if (cellsSwept(special, aimOf(hero, special)).length > 0) return undefined;
  return refuse('off-field', `The ${special.name} would land off the field, ${special.ahead} tiles ${hero.facing}.`);
}

function sendRefusal({ army, reserves }: View, troop: TroopKind): Refusal | undefined {
  if (army[troop] === 0) return refuse('none-left', `This army has no ${troop}s.`);
  return reserves[troop] > 0 ? undefined : refuse('none-left', `No ${troop}s are left to send.`);
}

function healRefusal(view: View): Refusal | undefined {
  if (view.heals === 0) return refuse('none-left', 'No healing is left in this level.');
  const isAnyHurt = raidersOf(view).some(({ health, max }) => health < max);
  return isAnyHurt ? undefined : refuse('nobody-hurt', 'Nobody is hurt.');
}

function rageRefusal(view: View): Refusal | undefined {
  if (view.raging > 0) return refuse('raging', 'The army is raging already.');
  if (view.rages === 0) return refuse('none-left', 'No rage is left in this level.');
  return raidersOf(view).length > 0 ? undefined : refuse('nobody-out', 'Nobody is on the field to rage.');
}

function nukeRefusal({ hasNuke, village }: View): Refusal | undefined {
  if (!hasNuke) return refuse('none-left', 'The one nuke of this run is spent.');
  return hallOf(village).health > 0 ? undefined : refuse('no-hall', 'The town hall has fallen already.');
}

function armyRefusal({ isScouting, phase }: View, army: Army): Refusal | undefined {
  if (!isScouting && phase !== 'respite')
    return refuse('army-fixed', 'The army can be changed only before the first order at a village.');
  const cost = costOf(army);
  return cost <= BUDGET ? undefined : refuse('over-budget', `That army costs ${cost}, and the budget is ${BUDGET}.`);
}

/** Why a command cannot be given now. What would do nothing is refused, so that a slip of the finger wastes nothing. */
export function refusalOf(view: View, command: Command): Refusal | undefined {
  if (command.verb === 'tick') return undefined;
  if (command.verb === 'army') return armyRefusal(view, command.army);
  if (view.offer) return undefined;
  if (command.verb === 'retry') return refuse('not-beaten', 'Only a village that has been lost can be tried again.');
  if (view.phase !== 'fighting') return refuse('between-levels', 'The army is on its way to the next village.');
  switch (command.verb) {
    case 'give-up':
      return undefined;
    case 'move':
    case 'face':
    case 'attack':
      return heroRefusal(view);
    case 'special':
      return heroRefusal(view) ?? specialRefusal(view);
    case 'send':
      return sendRefusal(view, command.troop);
    case 'heal':
      return healRefusal(view);
    case 'rage':
      return rageRefusal(view);
    case 'nuke':
      return nukeRefusal(view);
  }
}

export function allows(view: View, text: string): boolean {
  const command = parse(text);
  return 'verb' in command && !refusalOf(view, command);
}

export function commandsOf(view: View): Commands {
  const all = [
    'tick',
    ...BARE_ORDERS,
    ...['move', 'face'].flatMap((verb) => DIRECTIONS.map((direction) => `${verb} ${direction}`)),
    ...TROOP_KINDS.flatMap((troop) => CAMPS.map((point) => `send ${troop} ${point}`)),
    armyCommand(DEFAULT_ARMY),
    'retry',
    'give-up',
  ];
  const list = all.filter((command) => allows(view, command));
  return allows(view, 'army default') ? { list, more: true } : { list };
}
