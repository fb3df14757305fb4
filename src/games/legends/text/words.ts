import type { Line } from '../../../engine/scene.ts';
import { refuse } from '../../../engine/verdict.ts';
import type { Meaning, Words } from '../../../engine/words.ts';
import { readMove } from '../../../grid/directions.ts';
import { capital, listed, quoted } from '../../../strings/prose.ts';
import { fightOn } from '../bot/walks.ts';
import { commandsOf, parse, refusalOf } from '../rules/commands.ts';
import type { LegendsEvent } from '../rules/events.ts';
import { called, resembling } from '../rules/queries/naming.ts';
import { isItemVerb, placeRefusal } from '../rules/queries/refusals.ts';
import type { View } from '../rules/view.ts';
import { roundLines, status, surroundings, turnLines } from './look.ts';
import { mapLines } from './map.ts';
import { opening } from './narration.ts';
import { chartOf, reportOf } from './report.ts';
import { marketLines } from './wares.ts';

const SYNONYMS: Readonly<Record<string, string>> = {
  go: 'move',
  walk: 'move',
  hit: 'attack',
  drink: 'use',
  quaff: 'use',
  wear: 'equip',
  wield: 'equip',
  stow: 'unequip',
  remove: 'unequip',
  defend: 'guard',
  run: 'flee',
};

/** Asks which hero buys when several could. JSON takes the first. */
function askBuyer(view: View, line: string): Meaning {
  const commands = parse(view, line);
  const able = 'ok' in commands ? [] : commands.filter((command) => !refusalOf(view, command));
  if (able.length < 2) return line;
  const names = able.flatMap((command) => ('hero' in command ? called(view, command.hero) : []));
  return { ask: `For ${listed(names, 'or')}?`, answer: (hero) => `${line} for ${hero}`, fallback: line };
}

/** JSON drinks or equips the first thing it can, but never trades what it was not told to. */
function askItem(view: View, verb: string): Meaning {
  const hasDefault = verb === 'use' || verb === 'equip';
  const fallback = hasDefault && commandsOf(view).list.find((command) => command.startsWith(`${verb} `));
  return {
    ask: `${capital(verb)} what?`,
    answer: (rest) => interpret(`${verb} ${rest}`, view),
    ...(fallback && { fallback }),
  };
}

function showMarket(view: View, heroName: string): Meaning {
  const misplaced = placeRefusal(view, 'buy');
  if (misplaced) return misplaced;
  const [hero] = view.party.length === 1 ? view.party : resembling(heroName, view.party);
  if (heroName !== '' && !hero) return refuse('unknown-name', `${quoted(heroName)} names no hero here.`);
  return { tell: marketLines(view, hero) };
}

/** With no battle it is an attack, for the rules to refuse. */
function fightOut({ battle }: View): Meaning<View> {
  return battle ? { walk: (view) => fightOn(view, battle) } : 'attack';
}

function interpret(line: string, view: View): Meaning<View> {
  if (/^(party|inventory|inv|i)$/.test(line)) return 'status';
  if (/^(fight|f|o)$/.test(line)) return fightOut(view);
  const [first = '', ...rest] = line.split(' ');
  const verb = Object.hasOwn(SYNONYMS, first) ? SYNONYMS[first]! : first;
  if (/^(market|shop|m)$/.test(verb)) return showMarket(view, rest.join(' '));
  if (verb === 'look') return verb;

  const command = [verb, ...rest].join(' ');
  if (command === 'move')
    return placeRefusal(view, verb) ?? { ask: 'Which direction?', answer: (way) => `move ${way}` };
  if (isItemVerb(command)) return placeRefusal(view, verb) ?? askItem(view, verb);
  if (verb === 'buy') return askBuyer(view, command);
  return readMove(command) ?? command;
}

/** The screen puts gear on as it is bought, and text does not. */
function equipReminder(view: View, event: LegendsEvent | undefined): Line[] {
  if (event?.type !== 'bought') return [];
  const item = view.catalogue.items.find(({ name }) => name === event.item);
  const isGear = item?.type === 'weapon' || item?.type === 'armor';
  return isGear ? [[`It is in the pack. To put it on, type equip ${item.id}.`, 'dim']] : [];
}

/** As much of the new state of things as the events have made worth telling. */
function followUp(view: View, events: readonly LegendsEvent[]): Line[] {
  const { battle, outcome } = view;
  const has = (...types: LegendsEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
  if (outcome !== 'playing') return [];
  if (has('battle', 'moved', 'victory', 'fled')) return surroundings(view);
  if (battle) return has('menaced') ? roundLines(view, battle) : turnLines(view, battle);
  return equipReminder(view, events[0]);
}

export const words: Words<View, LegendsEvent> = {
  help: [
    ['n, s, e, w', 'move; so do "north", "go north" and "move north"'],
    ['attack [TARGET]', 'strike a monster, by number or name; the weakest if none is named'],
    ['cast [SPELL] [TARGET]', 'cast a spell; the newest that mana allows if none is named'],
    ['guard', 'take half damage this round'],
    ['fight', 'fight on until the battle is won or a hero is in danger'],
    ['flee', 'leave a battle, at a price'],
    ['use [HERO] POTION', 'drink'],
    ['equip [HERO] ITEM', 'take up a weapon or put on armour; unequip stows it'],
    ['market [HERO]', 'list the wares, compared with what the hero has'],
    ['buy [HERO] ITEM', 'buy at a market; the start of a name is enough'],
    ['sell [HERO] ITEM', 'sell for half the price'],
    ['party', 'stats and inventories'],
  ],
  welcome: opening,
  look: surroundings,
  after: (view, told, events) => [...told, ...followUp(view, events)],
  interpret,
  status,
  map: mapLines,
  report: reportOf,
  chart: chartOf,
};
