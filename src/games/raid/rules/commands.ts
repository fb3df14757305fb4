import type { Commands } from '../../../engine/game.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { refuse, type Refusal } from '../../../engine/verdict.ts';
import { DIRECTIONS, isDirection, type Direction } from '../../../grid/directions.ts';
import { count, listed, quoted } from '../../../strings/prose.ts';
import { CAMPS } from '../content/field.ts';
import { HEROES } from '../content/heroes.ts';
import { TROOP_KINDS, type TroopKind } from '../content/troops.ts';
import { raidersOf } from './queries/army.ts';
import { cellsSwept } from './queries/field.ts';
import { aimOf } from './queries/hero.ts';
import { hallOf } from './queries/village.ts';
import type { View } from './view.ts';

const BARE_VERBS = ['tick', 'attack', 'special', 'heal', 'rage', 'nuke'] as const;

export type Command =
  | { verb: (typeof BARE_VERBS)[number] }
  | { verb: 'move' | 'face'; direction: Direction }
  | { verb: 'send'; troop: TroopKind; point: number };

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

function sendRefusal({ reserves }: View, troop: TroopKind): Refusal | undefined {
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

/** Why a command cannot be given now. What would do nothing is refused, so that a slip of the finger wastes nothing. */
export function refusalOf(view: View, command: Command): Refusal | undefined {
  if (command.verb === 'tick') return undefined;
  if (view.phase !== 'fighting') return refuse('between-levels', 'The army is on its way to the next village.');
  switch (command.verb) {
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
    ...BARE_VERBS,
    ...['move', 'face'].flatMap((verb) => DIRECTIONS.map((direction) => `${verb} ${direction}`)),
    ...TROOP_KINDS.flatMap((troop) => CAMPS.map((point) => `send ${troop} ${point}`)),
  ];
  return { list: all.filter((command) => allows(view, command)) };
}
